"""One codec for each map format."""
