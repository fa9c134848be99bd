"""Reads PDF files: `reader` gets the words on each page, and `layout` makes paragraphs of them."""
