"""Many cases: store, search, subjects and citations."""
