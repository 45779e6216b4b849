"""Reading a whole recipe, and keeping, changing and sharing one's own."""
