"""Text and buttons that every feature builds its screens from."""
