"""From planned dishes to what a shop sells."""
