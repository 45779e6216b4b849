"""User studies: what a study file says, and the order in which each person meets its arms."""
