"""The map, and the gestures that edit it."""
