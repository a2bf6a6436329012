"""Drawing the field: ground, figures, sky and effects."""
