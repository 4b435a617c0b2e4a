"""Following a record by the rules of live play, whichever format it came in."""
