"""What is particular to Spanish: its grammar, its inflection and the EAGLES tagger."""
