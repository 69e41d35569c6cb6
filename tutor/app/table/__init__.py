"""The table: `control` plays, and the rest draws what it gives."""
