"""The pane that draws the map, and the gestures that edit it."""
