"""The timings of gfx1250, from LLVM's GFX1250SpeedModel in SISchedule.td and the windows in AMDGPUCoExecInfo.h."""

import re

# (mnemonics, clocks on the vector port, latency). The first that matches counts.
VECTOR = [
    (r"v_\w+_f64|v_(mul|min|max)_[ui]64", 32, 37),
    (r"v_wmma_f32_16x16x4_f32", 16, 16),
    (r"v_cvt_scale\w*_pk32", 16, 5),
    (r"v_cvt_scale\w*pk16", 8, 5),
    (r"v_cvt_scale\w*_pk8|v_perm_pk16", 4, 5),
    (r"v_mul_(lo|hi)_[ui]32|v_mad_u32$|v_mad_(nc|co)_", 4, 8),
    (r"v_lshl_add_u64", 2, 5),
    (r"v_(\w+rev|mov|add_nc|sub_nc|cmpx?_\w+)_[bui]64", 2, 6),
    (r"v_(s_)?(exp|log|rcp|rsq|sqrt|sin|cos|tanh)_", 1, 8),
    (r"", 1, 5),
]
TRANSCENDENTAL_CLOCKS = 2
# A letter for each clock from a WMMA's issue on. Another vector instruction may issue at an I, the next WMMA at a V.
WINDOWS = [
    (r"_iu8", "0EIIEEIIEEIIEEIIV"),
    (r"wmma\w*x64_[fb][pf]8|a_fmt:MATRIX_FMT_FP4.*b_fmt:MATRIX_FMT_FP4", "0EEIVV"),
    (r"32x16x128_f4", "0EEIEIEIVV"),
    (r"16x16x128", "0EEIEEIIVV"),
    (r"16x16x4_f32", ""),
    (r"", "0EIIEEIIV"),
]


def vector_timing(mnemonic: str) -> tuple[int, int]:
    return next((busy, latency) for pattern, busy, latency in VECTOR if re.match(pattern, mnemonic))


def window_of(text: str) -> str:
    """Empty for the WMMA that runs on the vector port."""
    return next(window for pattern, window in WINDOWS if re.search(pattern, text))
