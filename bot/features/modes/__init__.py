"""Everyday use and a study's task: the two settings in which dishes are rated and browsed."""
