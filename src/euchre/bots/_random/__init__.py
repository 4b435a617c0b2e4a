"""The bot that picks any legal action."""
