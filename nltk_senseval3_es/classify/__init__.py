"""Classifiers over NLTK featuresets, and all that is fitted to them."""
