"""Learning a person's taste from few ratings (Freyne et al. 2013)."""
