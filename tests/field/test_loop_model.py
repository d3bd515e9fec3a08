"""The loop model on loops whose clocks can be worked out on paper."""

import pytest

from tools.loop_model.figures import compare

KERNEL = """.amdgcn_target "amdgcn-amd-amdhsa--{cpu}"
k:
.LBB0_1:
{body}
s_cbranch_scc1 .LBB0_1
s_endpgm
.amdhsa_kernel k
.amdhsa_next_free_vgpr {vgprs}
.amdhsa_wavefront_size32 {is_narrow:d}
.end_amdhsa_kernel
"""


def figures(body, vgprs=512, cpu="gfx942", **launch):
    text = KERNEL.format(body=body.replace(";", "\n"), vgprs=vgprs, cpu=cpu, is_narrow=cpu == "gfx1250")
    return compare([text], launch)["k"][0]


@pytest.mark.parametrize(
    ("body", "vgprs", "clocks"),
    [
        ("v_add_f32 v0, v1, v2; v_add_f32 v3, v1, v2", 512, 3 * 4),
        ("v_add_f32 v0, v1, v2; v_add_f32 v3, v1, v2", 64, 2 * 4),  # other waves hide the branch
        ("s_nop 7", 512, 8 * 4 + 4),
        ("ds_read_b32 v0, v1; s_waitcnt lgkmcnt(0)", 512, 8 + 64 + 2 * 4),
        ("v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]; v_add_f32 v4, v5, v6", 512, 32),
    ],
)
def test_clocks(body, vgprs, clocks):
    assert figures(body, vgprs)["clocks"] == clocks


@pytest.mark.parametrize(("shared_bytes", "waves"), [(0, 4), (32768, 2), (32769, 1)])
def test_the_launchs_lds_limits_the_waves(shared_bytes, waves):
    assert figures("s_nop 0", 128, num_warps=4, shared_bytes=shared_bytes)["waves"] == waves


WMMA = "v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[0:7];"


def adds(count):
    return "".join(f"v_add_f32 v{40 + n}, v30, v31;" for n in range(count))


@pytest.mark.parametrize(
    ("body", "clocks"),
    [
        (WMMA + adds(3), 8),  # they issue under it, and so does the branch
        (WMMA + adds(8), 9 + 4 + 1),  # four do not
        ("v_exp_f32 v0, v8; v_exp_f32 v1, v8; v_exp_f32 v2, v8", 3 * 2),
        ("v_mul_lo_u32 v0, v0, v1", 8),
        ("v_add_f32 v0 /*v256*/, v0, v1", 2),
        ("v_add_f32 v0 /*v256*/, v0 /*v256*/, v1", 5),
        ("v_add_f32 v0, v1, v2; s_wait_alu depctr_va_vdst(0)", 5 + 2),
        ("global_load_async_to_lds_b32 v0, v1, s[0:1]; s_wait_asynccnt 0x0", 2 + 200 + 2),
        ("global_load_async_to_lds_b32 v0, v1, s[0:1]; s_wait_loadcnt 0x0", 3),
    ],
)
def test_clocks_of_one_wave_of_gfx1250(body, clocks):
    assert figures(body, 1024, "gfx1250", num_warps=4)["clocks"] == clocks


@pytest.mark.parametrize(("vgprs", "waves"), [(64, 16), (77, 12), (193, 4), (512, 2), (513, 1)])
def test_the_waves_of_gfx1250_are_those_that_llvm_reports(vgprs, waves):
    assert figures("s_nop 0", vgprs, "gfx1250", num_warps=4)["waves"] == waves
