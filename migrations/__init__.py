"""Numbered SQL files, applied in order at start. A released file is never edited."""
