"""The application: it knows no Telegram, no HTTP and no wording."""
