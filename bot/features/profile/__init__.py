"""A person's diet, settings, time zone and data."""
