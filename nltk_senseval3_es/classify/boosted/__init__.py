"""`BoostingWSD`: the boosting engine as an NLTK classifier."""
