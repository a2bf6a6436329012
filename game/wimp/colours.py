"""The sixteen desktop colours, in the order of the palette."""

WHITE, PALE, SILVER, GREY, BACKDROP, SLATE, CHARCOAL, BLACK = range(8)
NAVY, YELLOW, GREEN, RED, CREAM, OLIVE, ORANGE, SKY = range(8, 16)
