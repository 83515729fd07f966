"""One list, played in several sections."""
