"""The application's windows, in Qt.

`window` builds the main window from `canvas`, `reader` and `inspector`. They draw what `state` holds, and
`commands` change it.
"""
