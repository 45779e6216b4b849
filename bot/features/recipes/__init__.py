"""Reading a whole recipe, and saving one's own."""
