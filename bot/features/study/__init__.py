"""Taking part in a study."""
