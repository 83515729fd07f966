"""The only layer that sends and edits. It keeps to Telegram's flood limits and owns its errors."""
