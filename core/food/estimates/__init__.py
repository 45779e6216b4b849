"""What is worked out about a dish when its source is silent."""
