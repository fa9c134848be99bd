"""The main window, with its menus, toolbar, contents pane and status bar."""
