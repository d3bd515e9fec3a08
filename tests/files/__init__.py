"""Ordinary and extreme files, for every target."""
