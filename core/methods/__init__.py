"""Learners, predictors, critique strategies and planners by name, built in or plugged in."""
