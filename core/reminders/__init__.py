"""Wall clocks: schedules and time zones."""
