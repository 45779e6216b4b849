"""The week of meals."""
