"""The parts of an ingredient line: its amount, its unit and its food."""
