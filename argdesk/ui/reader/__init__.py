"""The pane that shows the source text, with its highlights."""
