"""What the tutor's tools need from Obsidian Cup Tactics, beyond its rules."""
