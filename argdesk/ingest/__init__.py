"""Reads a judgment from a file or the clipboard into a `Document`. `file_reader` is the way in."""
