"""What the tutor's tools need from Renshin Sclash, beyond its rules."""
