"""Where work comes from: Telegram's updates, through a durable inbox, and the timers."""
