"""Finding a corpus's files, and putting them together."""
