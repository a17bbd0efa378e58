"""Results as numbers: credit, totals, significance, curves and mistakes."""
