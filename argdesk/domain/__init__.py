"""Documents, statements, inferences and cases, as immutable values. Standard library only."""
