"""Names and sentences that the chat, the documents and the command line share."""
