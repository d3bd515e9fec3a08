"""The floating-point formats of the kernels, to and from numpy's float32."""

from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Format(Enum):
    F32 = "f32"
    F16 = "f16"
    BF16 = "bf16"

    def encode(self, values: NDArray[Any]) -> NDArray[Any]:
        """Rounds finite values to nearest, ties to even. numpy has no bf16, so that is uint16."""
        singles = values.astype(np.float32)
        if self is not Format.BF16:
            return singles.astype(np.float16) if self is Format.F16 else singles
        bits = singles.view(np.uint32)
        return ((bits + 0x7FFF + ((bits >> 16) & 1)) >> 16).astype(np.uint16)

    def decode(self, raw: bytes) -> Floats:
        if self is Format.BF16:
            return (np.frombuffer(raw, np.uint16).astype(np.uint32) << 16).view(np.float32)
        stored = np.float16 if self is Format.F16 else np.float32
        return np.frombuffer(raw, stored).astype(np.float32)

    def rounded(self, values: NDArray[Any]) -> Floats:
        return self.decode(self.encode(values).tobytes()).reshape(values.shape)
