"""Tries regmend on many Triton builds whose wgmma takes its A operand from registers.

`generate` writes the PTX with whichever Triton is importable, and `compare` judges the rewrites.
"""
