"""A package, so that the `tests` that one of eyecite's dependencies installs cannot hide it."""
