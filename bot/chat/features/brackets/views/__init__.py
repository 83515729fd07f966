"""Brackets in words."""
