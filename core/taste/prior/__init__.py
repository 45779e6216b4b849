"""What is assumed of dishes before anyone has rated them."""
