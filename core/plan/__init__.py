"""The week of meals, and its calendar."""
