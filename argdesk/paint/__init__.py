"""The one painter that the canvas and the exports share."""
