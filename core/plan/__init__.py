"""The week of meals, its shopping list and its calendar."""
