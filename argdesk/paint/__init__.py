"""Fonts, colours, text measurement and the painters that the canvas and the exports share."""
