"""A local stand-in for Telegram, and a browser page for trying the bot on it."""
