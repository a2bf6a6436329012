"""This game's windows, gestures, animation and sound."""
