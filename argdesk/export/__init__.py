"""Figures and reports for a brief."""
