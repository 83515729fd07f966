"""Use cases. Each loads, authorises, lets `core` decide, and saves the change with its log and redraws."""
