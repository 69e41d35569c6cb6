"""The Cards page: a card sheet, read and shown."""
