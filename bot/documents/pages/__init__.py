"""An event or a club as web pages: for the server, and as one file."""
