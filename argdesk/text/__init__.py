"""Finds the structure of legal text: caption, paragraphs, headings, opinions, parties and citations."""
