"""Entering, disputing and correcting results."""
