"""The Telegram bot, its command line and its playground."""
