"""Exact search: every cell that a picture proves, however long the proof."""
