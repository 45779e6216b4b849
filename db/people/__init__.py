"""What belongs to one person."""
