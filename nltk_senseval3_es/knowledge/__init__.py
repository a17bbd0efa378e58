"""Methods that need no labelled examples: a dictionary, WordNet and WordNet Domains."""
