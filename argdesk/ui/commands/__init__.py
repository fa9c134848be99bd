"""What the menus' actions do. A command is a function of a `Session`, and touches no pane."""
