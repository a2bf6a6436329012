"""Bots that see only what a player sees. Each takes a game and plays it to its end."""
