"""A run of fields, each an ordinary game with modifiers, and the rewards between them."""
