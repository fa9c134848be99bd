"""Readers and writers of argument maps, one for each format. `export/file_formats.py` lists them."""

NATIVE = "argdesk"
"""The name of our own format. It is here so that the window can use it without loading any reader."""
