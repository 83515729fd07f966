"""Tie-breaks in words, and the organiser's menus for them."""
