"""Knockout brackets."""
