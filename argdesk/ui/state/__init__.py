"""What one main window knows: its case, selection, file, suggestions and settings. Nothing here is drawn."""
