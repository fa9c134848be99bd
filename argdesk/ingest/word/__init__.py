"""Reads Word (.docx) files."""
