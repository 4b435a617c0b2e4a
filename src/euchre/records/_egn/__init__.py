"""Euchre Game Notation, which is read and written."""
