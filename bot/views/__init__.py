"""State to text and buttons. Pure: nothing here reads the database or calls Telegram."""
