"""The papers' experiments, run on the code that the bot runs."""
