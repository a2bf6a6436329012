"""What follows from the screen: human steps, exact search, hints, routes, and why a death came."""
