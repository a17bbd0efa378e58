"""The file formats, one to a module."""
