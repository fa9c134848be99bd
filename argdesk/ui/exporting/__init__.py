"""The export dialog, with its preview, printing and copying."""
