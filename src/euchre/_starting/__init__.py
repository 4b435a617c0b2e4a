"""The ways to start: a shuffle and a deal, an endgame, or one's own cards."""
