"""Exporting a club, and loading one."""
