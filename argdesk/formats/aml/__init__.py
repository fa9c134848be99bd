"""Araucaria's Argument Markup Language, which holds one tree."""
