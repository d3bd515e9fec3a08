"""Tests of the AMDGPU target, with LLVM 22 as the judge."""
