"""The files that the bot sends."""
