"""The source text, with its highlights."""
