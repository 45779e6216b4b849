"""What people type, read into requests."""
