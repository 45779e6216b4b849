"""Retrieval, diversity and critiques (Abbas 2022)."""
