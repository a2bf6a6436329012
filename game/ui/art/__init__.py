"""The atlas, sprites and sounds."""
