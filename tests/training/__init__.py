"""The training of the bots' model, from nothing and by self-play."""
