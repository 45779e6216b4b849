"""Rating dishes, and what the ratings show."""
