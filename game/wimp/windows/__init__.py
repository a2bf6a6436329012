"""Ready-made windows: dialogue boxes, the forms that lay them out, and the Filer."""
