"""The conversation, a module for each feature. Importing one registers its routes."""
