"""The simulation of Abbas."""
