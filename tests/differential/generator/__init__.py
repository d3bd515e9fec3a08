"""Random small wgmma kernels for sm_90a, the same for the same seed."""

from .kernel import generate_kernel

__all__ = ["generate_kernel"]
