"""A recipe for another number of servings."""
