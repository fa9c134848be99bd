"""The structure of legal text: paragraphs, headings, sections, sentences and clauses."""
