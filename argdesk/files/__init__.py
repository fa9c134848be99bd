"""Opening any file that argdesk reads, and writing files without losing the old ones."""
