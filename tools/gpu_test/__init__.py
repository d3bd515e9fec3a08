"""Launches samples on a Hopper card, before and after regmend, and compares bits and time."""
