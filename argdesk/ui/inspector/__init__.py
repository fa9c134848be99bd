"""The right-hand pane, "Details", which shows and edits whatever is selected."""
