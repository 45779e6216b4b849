"""What may be in a dish, and so who can eat it."""
