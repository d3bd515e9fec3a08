"""What the checker knows of the operands and values of gfx1250: pairs, addresses, the stack and hints of reuse."""

import pytest

from tests.amdgpu.deletions import lint
from tests.amdgpu.hazards import Machine
from tests.amdgpu.programs import regmend

GFX1250 = Machine("gfx1250", 32)
STORE = "global_store_b64 v30, v[2:3], s[0:1]"
ENTRY = "s_wait_loadcnt_dscnt 0; s_wait_kmcnt 0"


@pytest.fixture
def check(tmp_path):
    def run(old, new, status, callable_=True):
        for name, body in (("old.s", old), ("new.s", new)):
            (tmp_path / name).write_text(GFX1250.file(f"{ENTRY}; {body}", callable_=callable_))
        return regmend("check", tmp_path / "old.s", tmp_path / "new.s", statuses=(status,)).stderr

    return run


@pytest.mark.parametrize(
    ("half", "alone", "other"),
    [
        ("bitop2_b32 v3, 3, v1 bitop3:0x40", "v_and_b32_e32 v3, 3, v1", "v_or_b32_e32 v3, 3, v1"),
        ("bitop2_b32 v3, 3, v1 bitop3:0x54", "v_or_b32_e32 v3, 3, v1", "v_xor_b32_e32 v3, 3, v1"),
        ("bitop2_b32 v3, 3, v1 bitop3:0x14", "v_xor_b32_e32 v3, 3, v1", "v_xnor_b32_e32 v3, 3, v1"),
        ("bitop2_b32 v3, 3, v1 bitop3:0x41", "v_xnor_b32_e32 v3, 3, v1", "v_and_b32_e32 v3, 3, v1"),
        ("bitop2_b32 v3, 3, v1 bitop3:4", "v_bitop3_b32 v3, 3, v1, 0 bitop3:4", "v_bitop3_b32 v3, 3, v1, 1 bitop3:4"),
        ("add_f32 v3, -v5, v1", "v_add_f32_e64 v3, -v5, v1", "v_add_f32_e64 v3, v5, -v1"),
        ("fma_f32 v3, v5, v1, -v6", "v_fma_f32 v3, v5, v1, -v6", "v_fma_f32 v3, v5, v1, v6"),
        ("cndmask_b32 v3, v5, v1, s4", "v_cndmask_b32_e64 v3, v5, v1, s4", "v_cndmask_b32_e32 v3, v5, v1, vcc_lo"),
    ],
)
def test_a_half_of_vopd3_is_the_instruction_that_llvm_made_it_from(half, alone, other, check):
    pair = f"v_dual_mov_b32 v2, v0 :: v_dual_{half}"
    assert check(pair, f"v_mov_b32_e32 v2, v0; {alone}", 0) == ""
    assert check(f"v_mov_b32_e32 v2, v0; {alone}", pair, 0) == ""
    assert "not proved" in check(pair, f"v_mov_b32_e32 v2, v0; {other}", 1)


def test_both_halves_read_before_either_writes(check):
    pair = "v_dual_mov_b32 v2, v0 :: v_dual_add_f32 v3, v5, v2"
    assert check(pair, "v_add_f32_e32 v3, v5, v2; v_mov_b32_e32 v2, v0", 0) == ""
    assert "not proved" in check(pair, "v_mov_b32_e32 v2, v0; v_add_f32_e32 v3, v5, v2", 1)


@pytest.mark.parametrize(
    ("apart", "pair"),
    [
        ("v_add_f32 v3, v0, v2; v_mul_f32 v2, v0, v1", "v_dual_mul_f32 v2, v0, v1 :: v_dual_add_f32 v3, v0, v2"),
        (
            "v_mov_b32 v4, v3; v_add_f64 v[2:3], v[0:1], v[6:7]",
            "v_dual_add_f64 v[2:3], v[0:1], v[6:7] :: v_dual_mov_b32 v4, v3",
        ),
    ],
)
def test_halves_that_issue_in_turn_may_not_overwrite_a_source(apart, pair, check):
    assert "LLVM 178772" in check(apart, pair, 1)
    assert "dual-overwrite" in [each["name"] for each in lint(GFX1250.file(pair, callable_=True))]


def test_a_64_bit_pair_may_not_come_to_read_the_last_vgpr(check):
    add, pair = "v_add_f64 v[2:3], v[0:1], v[0:1]", "v_dual_add_f64 v[2:3], v[0:1], v[0:1] :: v_dual_mov_b32 v4, v31"
    start = "v_mov_b32 v1, 0; v_not_b32 v31, v0"
    end = "global_store_b96 v0, v[2:4], s[0:1]"
    assert "LLVM 224741" in check(f"{start}; {add}; v_mov_b32 v4, v31; {end}", f"{start}; {pair}; {end}", 1, False)
    old = f"{start}; v_mov_b32 v32, 0; {pair}; {end}"
    assert check(old, old.replace("v32", "v33"), 0, False) == ""
    assert "LLVM 224741" in check(old, old.replace("v32", "v9"), 1, False)


@pytest.mark.parametrize(("count", "names"), [(32, ["dual-last-vgpr"]), (33, [])])
def test_lint_finds_a_64_bit_pair_that_reads_the_last_vgpr(count, names):
    body = "v_mov_b32 v1, 0; v_not_b32 v31, v0; v_dual_add_f64 v[2:3], v[0:1], v[0:1] :: v_dual_mov_b32 v4, v31"
    text = GFX1250.file(body).replace("next_free_vgpr 64", f"next_free_vgpr {count}")
    assert [each["name"] for each in lint(text)] == names


ADDRESS = "s_get_pc_i64 s[4:5]; s_add_nc_u64 s[4:5], s[4:5], table@rel64+4; global_store_b32 v0, v0, s[4:5]"
LONG_BRANCH = "s_get_pc_i64 s[4:5]; .Lpost:; s_add_nc_u64 s[4:5], s[4:5], .Lfar-.Lpost; s_set_pc_i64 s[4:5]; .Lfar:"


def test_an_address_may_take_other_registers_but_no_other_distance(check):
    assert check(ADDRESS, ADDRESS.replace("s[4:5]", "s[6:7]"), 0, False) == ""
    assert "as far from" in check(ADDRESS, ADDRESS.replace("; s_add", "; s_nop 0; s_add"), 1, False)
    assert "not proved" in check(ADDRESS, ADDRESS.replace("+4", "+8"), 1, False)


def test_values_are_followed_over_a_long_branch(check):
    body = f"v_not_b32 v5, v0; v_mov_b32 v6, 0; {LONG_BRANCH}; global_store_b32 v0, v5, s[0:1]"
    assert check(body, body.replace("v5", "v7"), 0, False) == ""
    assert "not proved" in check(body, body.replace("v0, v5", "v0, v6"), 1, False)


@pytest.mark.parametrize(("offset", "status"), [(12, 1), (60, 1), (64, 0)])
def test_a_scaled_index_reaches_so_many_words_of_the_stack(offset, status, check):
    spill = f"scratch_store_b32 off, v0, off offset:{offset}; "
    rest = "v_and_b32 v1, 15, v0; scratch_load_b32 v2, v1, off scale_offset; s_wait_loadcnt 0"
    rest += "; global_store_b32 v0, v2, s[0:1]"
    check(spill + rest, rest, status, False)


def products(*factors):
    """Each is the first register of A, and any hint."""
    return "; ".join(
        f"v_wmma_f32_16x16x32_f16 v[{64 + 8 * at}:{71 + 8 * at}], v[{first}:{first + 7}], v[48:55], 0 {hint}"
        for at, (first, hint) in enumerate(factors)
    )


HINT = "matrix_a_reuse"


@pytest.mark.parametrize(("hinted", "neighbour"), [(1, 2), (2, 1)])
def test_a_hint_of_reuse_stays_only_beside_the_wmma_that_shares_its_factor(hinted, neighbour, check):
    old = products(*((first, HINT * (at == hinted)) for at, first in enumerate([0, 8, 8, 16, 24]))).split("; ")
    moved = [*old[:neighbour], old[4], *old[neighbour + 1 : 4], old[neighbour]]
    assert check("; ".join(old), "; ".join([*old[:3], old[4], old[3]]), 0) == ""
    assert "hint of reuse" in check("; ".join(old), "; ".join(moved), 1)
    assert check("; ".join(old), "; ".join(moved).replace(HINT, ""), 0) == ""


def test_a_hint_of_reuse_may_not_be_added(check):
    old, new = (products((0, ""), (8, hint), (8, ""), (16, "")) for hint in ("", HINT))
    assert "hint of reuse" in check(old, new, 1)


def test_a_literal_of_64_bits_keeps_its_short_encoding(check):
    body = f"v_cmp_eq_i64_e32 vcc_lo, 0x7fffffff, v[0:1]; v_cndmask_b32 v2, 0, v3, vcc_lo; {STORE}"
    assert check(body, body.replace("e32", "e64"), 0) == ""
    body = body.replace("0x7f", "0xff")
    assert "not proved" in check(body, body.replace("e32", "e64"), 1)


def test_packed_f32_has_no_second_sgpr(check):
    apart = "v_add_f32 v2, s4, v0; v_add_f32 v3, s{}, v1"
    assert check(apart.format(4), "v_pk_add_f32 v[2:3], s[4:5], v[0:1] op_sel_hi:[0,1]", 0) == ""
    assert "not proved" in check(apart.format(5), "v_pk_add_f32 v[2:3], s[4:5], v[0:1]", 1)
