"""Cards and a playmat to print at real size."""
