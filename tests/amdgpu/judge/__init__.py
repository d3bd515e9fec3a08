"""What LLVM 22 knows of AMDGPU instructions."""
