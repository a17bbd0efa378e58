"""`MaxentWSD`, and the re-training that is built on it."""
