"""A pretrained transformer's vectors of words in their context."""
