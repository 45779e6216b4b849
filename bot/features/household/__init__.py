"""Who eats together: the people, their limits, and joining and leaving."""
