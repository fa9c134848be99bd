"""Map the arguments of a judgment, starting from suggestions, offline."""
