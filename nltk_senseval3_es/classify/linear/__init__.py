"""`LinearWSD`: regularised least squares."""
