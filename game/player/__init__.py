"""What belongs to the person: the game in hand, scores and choices, and where they are kept."""
