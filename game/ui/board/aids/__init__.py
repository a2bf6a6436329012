"""What is laid over the board to help thought: a hint's pages, the pencil, a stopped guess, a move's preview."""
