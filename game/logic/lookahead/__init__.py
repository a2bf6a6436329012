"""Moves that are tried out and not made: for previews, walks, lures and searches."""
