"""Typed requests, carried out by the same operations as the buttons."""
