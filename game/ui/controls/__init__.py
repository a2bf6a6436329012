"""From presses to moves, and the rules against slips."""
