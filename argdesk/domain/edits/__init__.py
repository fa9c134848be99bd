"""Edits: plain functions from a case to a new case."""
