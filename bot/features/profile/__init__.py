"""A person's diet, settings and data."""
