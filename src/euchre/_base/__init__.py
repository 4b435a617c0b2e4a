"""Tools that know nothing of Euchre: errors, checks on arguments, wording and JSON."""
