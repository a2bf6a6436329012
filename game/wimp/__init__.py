"""A small toolkit in the style of RISC OS 3.1: windows, icons, menus and pointer."""
