"""One codec for each map format."""

NATIVE = "argdesk"
"""The name of our own format; here, so that the window can know it without loading any codec."""
