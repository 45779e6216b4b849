"""What Tastebud knows about food, and how it reads a recipe."""
