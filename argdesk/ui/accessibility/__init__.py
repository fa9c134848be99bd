"""The reader and the map as screen readers and other assistive tools see them."""
