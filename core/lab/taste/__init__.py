"""The experiments of Freyne et al."""
