"""Judges regmend by running its input and its output on an interpreter that shares no code with it."""
