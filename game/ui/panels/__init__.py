"""What stands round the board: readouts, buttons, the score sheet and the status lines."""
