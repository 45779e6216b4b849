"""Requests other than limits and searches: which act a clause asks for, and with what."""
