"""What belongs to a household: its settings, plan and list."""
