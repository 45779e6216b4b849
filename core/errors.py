"""The one error that is meant to be read by people."""


class Refusal(Exception):
    """Input or circumstances that Tastebud turns down. Its text names the cause and the remedy."""
