"""Each rule of tools/errata.py, beside the nearest form that keeps it."""

import pytest

from tools import errata

STORE = "buffer_store_dwordx4 v[0:3], v8, s[4:7], s2 offen"


@pytest.mark.parametrize(
    ("processor", "code", "name"),
    [
        ("gfx950", "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[0,1,0]", "pk-op-sel"),
        ("gfx950", "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[1,0,1]", "pk-op-sel"),
        ("gfx950", "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[1,0,0]", None),
        ("gfx942", "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[0,1,0]", None),
        ("gfx950", "v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel:[0,1]", "pk-op-sel"),
        ("gfx950", "v_pk_add_f32 v[0:1], v[2:3], v[4:5] op_sel_hi:[0,1]", None),
        ("gfx942", f"{STORE}\n.loc 1 2 3\n.Ltmp1:\n\tv_mov_b32_e32\tv3, 0 ; data", "store-data"),
        ("gfx950", f"{STORE}\nv_pk_mul_f32 v[2:3], v[2:3], v[4:5]", "store-data"),
        ("gfx942", f"{STORE}\ns_nop 0\nv_mov_b32 v3, 0", None),
        ("gfx942", f"{STORE}\nv_mov_b32 v4, v3", None),
        ("gfx942", "buffer_store_dwordx2 v[0:1], v8, s[4:7], s2 offen\nv_mov_b32 v1, 0", None),
        ("gfx1100", "v_dual_mul_f32 v0, v2, v5 :: v_dual_mul_f32 v1, v4, v6", "dual-parity"),
        ("gfx1151", "v_dual_mul_f32 v0, v2, v5 :: v_dual_mul_f32 v1, v3, v7", "dual-parity"),
        ("gfx1100", "v_dual_mul_f32 v0, v2, v5 :: v_dual_mul_f32 v1, v3, v6", None),
        ("gfx1100", "v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, v4", None),
        ("gfx1201", "v_dual_mul_f32 v0, v2, v5 :: v_dual_mul_f32 v1, v4, v6", None),
        ("gfx1201", "v_dual_mov_b32 v0, v2 :: v_dual_mul_f32 v1, v3, v0", "dual-x-writes-y-source"),
        ("gfx1201", "v_dual_mov_b32 v0, v1 :: v_dual_mul_f32 v1, v3, v4", None),
        ("gfx1250", "v_dual_mov_b32 v0 /*v256*/, v2 :: v_dual_mul_f32 v1 /*v257*/, v3, v0", None),
        ("gfx1250", "v_dual_add_f64 v[0:1], v[2:3], v[4:5] :: v_dual_mov_b32 v6, v31", "dual-last-vgpr"),
        ("gfx1250", "v_dual_add_f64 v[0:1], v[2:3], v[14:15] :: v_dual_mov_b32 v31, v30", None),
        ("gfx1250", "v_dual_add_f32 v0, v2, v4 :: v_dual_mov_b32 v7, v31", None),
        ("gfx9-4-generic", "v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel:[0,1]", "pk-op-sel"),
    ],
)
def test_breach(processor, code, name):
    text = f'.amdgcn_target "amdgcn-amd-amdhsa--{processor}"\n{code}\nv_nop\ns_endpgm\n'
    assert [found for found, _ in errata.breaches(text)] == [name] * bool(name)


def test_a_cured_erratum_does_not_pay_for_another_kind():
    store, packed = f"{STORE}\nv_mov_b32 v3, 0\n", "v_pk_mul_f32 v[4:5], v[2:3], v[4:5] op_sel:[0,1]\n"
    assert errata.added(2 * store + packed, store + 3 * packed, "gfx950") == {"pk-op-sel": 2}
