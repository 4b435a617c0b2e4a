"""The bot that plays by rules of thumb, and can say why."""
