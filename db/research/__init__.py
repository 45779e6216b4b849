"""The log, studies, and what researchers take from them."""
