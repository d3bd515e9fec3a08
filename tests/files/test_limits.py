"""Past a limit of docs/limits.md regmend says so and changes nothing, in less than 1 GiB. Below it, it rewrites."""

import subprocess

import pytest

from tools import shapes
from tools.paths import regmend
from tools.scaling import MOST_KIBIBYTES, measure

SHAPES = {(shape.target, shape.name): shape for shape in shapes.SHAPES}


@pytest.fixture
def outcome(tmp_path):
    def run(target: str, text: str) -> tuple[bool, str]:
        """Whether the text is rewritten, and the messages."""
        (tmp_path / "in").write_text(text)
        cost = measure([regmend(), "--remarks", *shapes.OPTIONS[target], tmp_path / "in", "-o", tmp_path / "out"])
        assert cost.kibibytes < MOST_KIBIBYTES
        return (tmp_path / "out").read_text() != text, cost.messages

    return run


def ptx_with(statement: str) -> str:
    return SHAPES["ptx", "straight"].write(1).replace("\tret;", f"\t{statement}\n\tret;")


def amdgpu_with(statement: str) -> str:
    return SHAPES["amdgpu", "straight"].write(1).replace("\ts_endpgm", f"\t{statement}\n\ts_endpgm")


NESTS = {
    # The function's own braces are the first level.
    "ptx braces": lambda depth: ptx_with("{" * (depth - 1) + "}" * (depth - 1)),
    "ptx parentheses": lambda depth: ptx_with(f"mov.b32 %n, {'1+1*(' * (depth - 1)}1{')' * (depth - 1)};"),
    "amdgpu parentheses": lambda depth: amdgpu_with(f"s_mov_b32 s8, {'1+1*(' * depth}1{')' * depth}"),
}


@pytest.mark.parametrize("nest", NESTS)
def test_nesting(outcome, nest):
    target = nest.split()[0]
    assert outcome(target, NESTS[nest](256))[0]
    for depth in (257, 100000):
        is_rewritten, messages = outcome(target, NESTS[nest](depth))
        assert not is_rewritten
        assert "deeper than 256" in messages


def test_a_row_of_operators_counts_as_nesting(outcome):
    assert "deeper than 256" in outcome("ptx", ptx_with(f"mov.b32 %n, {'~' * 100000}1;"))[1]
    assert "deeper than 256" in outcome("amdgpu", amdgpu_with(f"s_mov_b32 s8, {'~' * 100000}1"))[1]


def test_a_range_of_registers(outcome):
    assert outcome("ptx", ptx_with(".reg .b32 %x<10000000>;"))[0]
    for count in (10000001, 2000000000, 10**30):
        is_rewritten, messages = outcome("ptx", ptx_with(f".reg .b32 %x<{count}>;"))
        assert not is_rewritten
        assert "more than 10000000 names in the range '%x'" in messages


@pytest.mark.parametrize("registers", ["v2000000000", "v[0:2000000000]", "s[4294967296:4294967297]"])
def test_registers_that_no_machine_has(outcome, registers):
    is_rewritten, messages = outcome("amdgpu", amdgpu_with(f"v_mov_b32_e32 {registers}, 0"))
    assert not is_rewritten
    assert "warning" in messages


@pytest.mark.parametrize("target", shapes.OPTIONS)
def test_a_long_line(outcome, target):
    text = SHAPES[target, "functions"].write(1)
    assert outcome(target, text + "//" + "x" * ((16 << 20) - 2) + "\n")[0]
    is_rewritten, messages = outcome(target, text + "a," * (25 << 20) + "\n")
    assert not is_rewritten
    assert "this line is longer than 16 MiB" in messages


def test_an_endless_input():
    done = subprocess.run([regmend(), "/dev/zero"], capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"larger than 256 MiB" in done.stderr


@pytest.mark.parametrize("target", ["ptx", "amdgpu"])
def test_deep_loops(outcome, target):
    assert outcome(target, SHAPES[target, "deep"].write(100))[0]
    is_rewritten, messages = outcome(target, SHAPES[target, "deep"].write(101))
    assert not is_rewritten
    assert "remark: k: left as it is: its loops nest more than 100 deep" in messages
    assert "warning" not in messages


def test_a_costly_function_passes_through_and_the_next_is_rewritten(outcome):
    """No wgmma is awaited, so each is in flight during all the later ones."""
    step = shapes.PTX_STEP.replace("\twgmma.wait_group.sync.aligned 0;\n", "")
    costly = shapes.ptx_kernel(shapes.repeat(step, range(4000)), "costly")
    is_rewritten, messages = outcome(
        "ptx", shapes.PTX_HEAD + costly + shapes.ptx_kernel(shapes.PTX_STEP.replace("§", "0"))
    )
    assert is_rewritten
    assert "remark: costly: left as it is: its analysis would take too much memory" in messages
    assert "remark: k: rewritten" in messages
    assert "warning" not in messages


def test_check_gives_up_as_the_rewrite_does(tmp_path):
    """Thousands of values are live across thousands of blocks."""
    text = SHAPES["ptx", "live"].write(8000)
    (tmp_path / "before").write_text(text)
    (tmp_path / "after").write_text(text.replace("\tret;", "\tmov.b32 %n, 0;\n\tret;"))
    done = subprocess.run([regmend(), "check", "before", "after"], cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 1
    assert b"not proved: its analysis would take too much memory" in done.stderr


@pytest.mark.parametrize("target", ["amdgpu", "aie"])
@pytest.mark.parametrize("line", ["1" * 3000000, '.a "' + '\\".a ' * 600000], ids=["digits", "quotes"])
def test_the_lexers_read_a_line_once(outcome, target, line):
    """A lexer that searched such a line again from each byte would not finish."""
    assert outcome(target, SHAPES[target, "functions"].write(1) + line + "\n")[0]
