"""The running process: its parts, its log and what it does by the clock."""
