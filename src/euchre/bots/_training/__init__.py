"""Training the bots' model by self-play. `python -m euchre.bots._training --help` says how."""
