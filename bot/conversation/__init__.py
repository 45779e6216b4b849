"""One update as one transaction: routing, and what a handler may read and record."""
