"""The corpora that users open, and the queries that they answer."""
