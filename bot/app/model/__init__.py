"""The values that pass between the bot's layers. No behaviour that needs I/O lives here."""
