"""Compiles FlashAttention-4's own forward kernel, for tensors that are on no device."""

import torch
from flash_attn.cute.interface import _flash_attn_fwd
from torch._subclasses.fake_tensor import FakeTensorMode

with FakeTensorMode():
    _flash_attn_fwd(*(torch.empty(2, 1024, 8, 128, dtype=torch.bfloat16, device="cuda") for _ in "qkv"), causal=True)
