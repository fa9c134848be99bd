"""Where cards and links go, on the canvas and on pages. No Qt."""
