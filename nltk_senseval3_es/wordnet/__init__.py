"""WordNet, the wordnets of other languages, and the files that are keyed to them."""
