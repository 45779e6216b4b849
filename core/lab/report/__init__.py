"""The page that `tastebud report` writes: both papers' analyses, on a bot's own log."""
