"""`tastebud experiment`, a module for each experiment."""
