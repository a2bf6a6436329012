"""From what the mouse, fingers, keyboard and gamepad did to one `Frame` for each update."""
