"""The game's windows, dialogue boxes and menus."""
