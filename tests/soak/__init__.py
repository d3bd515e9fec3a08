"""Hunts for wrong rewrites and for wrong proofs on all three targets. docs/testing.md has the method."""
