"""The check of includes can fail."""

import pytest

from tools import layers


def faults_of(root, *chain):
    """Each file includes the next."""
    for name, header in zip(chain, [*chain[1:], None], strict=True):
        (root / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "src" / name).write_text(f'#include "{header}"\n' if header else "")
    return list(layers.faults(root))


@pytest.mark.parametrize(
    ("chain", "words"),
    [
        (["base/a.c", "text/b.h"], "base may not include src/text/b.h"),
        (["ptx/a.c", "aie/b.h"], "ptx may not include"),
        (["cli/a.c", "driver/b.h"], "cli may not include"),
        (["new/a.c", "base/b.h"], "new may not include"),
        (["ptx/proof/a.c", "ptx/b.h", "ptx/analysis/c.h"], "a checker may not depend on src/ptx/analysis/c.h"),
        (["check/a.c", "flow/liveness.h"], "a checker may not depend on"),
    ],
)
def test_an_include_that_points_the_wrong_way_is_named(tmp_path, chain, words):
    (fault,) = faults_of(tmp_path, *chain)
    assert words in fault


def test_includes_may_point_down(tmp_path):
    assert faults_of(tmp_path, "driver/a.c", "ptx/passes/b.h", "alloc/c.h", "base/d.h") == []
