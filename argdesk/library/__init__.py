"""Many cases in one SQLite file (`store`): adding, searching, subjects, citations and terminology."""
