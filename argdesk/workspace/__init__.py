"""The state of an open case that needs no Qt: what is shown, what is to review, undo and recovery."""
