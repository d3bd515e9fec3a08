"""The measurements themselves: a judge that sees nothing would pass every rewrite."""

from dataclasses import replace

import pytest

from tools import paths, sass
from tools.verdict import regressions

GMMA = "HGMMA.64x8x16.F32 R24, R4, gdesc[UR4], R24, gsb0"


def loop(*body):
    return sass.Listing([*body, "@P0 BRA `(.L_x_0)", "MOV R0, R24", "EXIT"], {".L_x_0": 0})


def wait(groups):
    return f"WARPGROUP.DEPBAR.LE gsb0, {groups:#x}"


@pytest.mark.parametrize(
    ("write", "groups", "races"),
    [
        ("MOV R7, R1", 1, True),
        ("MOV R7, R1", 0, False),
        ("MOV R8, R1", 1, False),
        ("LDS.64 R2, [R1]", 1, False),
        ("@P1 LDSM.16.M88.4 R4, [R1]", 1, True),
        ("R2UR UR4, R4", 1, False),
    ],
)
def test_race_is_a_write_to_an_a_register_in_flight(write, groups, races):
    assert sass.a_races(loop(write, GMMA, wait(groups))) == ([write] if races else [])


def test_loop_figures_leave_out_what_follows_the_loop():
    figures = sass.figures(loop("MOV R9, R1", GMMA, wait(0)), log="")
    assert (figures.loop_insns, figures.loop_mov, figures.loop_wait0) == (4, 1, 1)


def test_constant_load_is_not_float_arithmetic():
    assert not any(sass.float_counts(["HFMA2.MMA R0, -RZ, RZ, 0, 0"]))
    assert sum(sass.float_counts(["@P0 HFMA2.MMA R0, R1, R2, R3"])) == 1


def test_lost_fusion_shows_in_the_float_counts(measured):
    trap = paths.SAMPLES / "traps" / "t7_contraction.ptx"
    assert measured(trap, "13.0").floats != measured(trap.with_suffix(".wrong.ptx"), "13.0").floats


@pytest.mark.parametrize("figure", ["gmma", "gsb0", "arrive", "loop_wait0", "loop_mov", "spill", "a_race"])
def test_rise_of_a_figure_is_a_regression(figure):
    before = sass.figures(loop(GMMA, wait(0)), log="")
    assert len(regressions(before, replace(before, **{figure: 9}))) == 1


def test_new_message_is_a_regression_and_more_registers_are_not():
    listing = loop(GMMA, wait(0))
    before = sass.figures(listing, "(C7519) Used 32 registers")
    after = sass.figures(listing, "(C7514) Used 40 registers")
    assert regressions(before, after) == ["new C7514"]
