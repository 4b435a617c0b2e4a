"""Rules that a table writes for itself. They are shown views, so they stand above the states."""
