"""Cards, critiques and search."""
