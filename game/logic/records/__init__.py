"""Saves, replays and game codes."""
