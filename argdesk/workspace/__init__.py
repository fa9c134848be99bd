"""The open case: its history, its file and its recovery copy."""
