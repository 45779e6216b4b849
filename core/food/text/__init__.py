"""Words, phrases and the names of foods in any text."""
