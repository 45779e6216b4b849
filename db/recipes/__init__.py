"""Stored recipes, their catalogue and their search index."""
