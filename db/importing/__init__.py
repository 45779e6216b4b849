"""From files of recipes to stored ones."""
