"""The parts of the pages on which a tutorial is made."""
