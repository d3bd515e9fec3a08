"""The random kernels are valid PTX, and have the faults that regmend is there to cure."""

import re

from .comparison import Original
from .generator import generate_kernel
from .interpreter import A_WRITTEN
from .programs import ptxas


def test_a_seed_gives_its_own_kernel_every_time():
    assert generate_kernel(5) == generate_kernel(5)
    assert generate_kernel(6).splitlines()[1:] != generate_kernel(5).splitlines()[1:]


def test_ptxas_accepts_the_kernels_and_finds_fault_with_them(tmp_path):
    codes = set()
    for seed in range(40):
        path = tmp_path / f"seed{seed}.ptx"
        path.write_text(generate_kernel(seed))
        result = ptxas(path)
        assert result.returncode == 0, result.stderr
        codes.update(re.findall(r"C75\d\d", result.stderr))
    assert codes >= {"C7514", "C7515", "C7517", "C7519"}


def test_the_kernels_run_to_their_end_and_some_race():
    runs = [run for seed in range(20) for lanes in Original(generate_kernel(seed)).runs for run in lanes]
    assert sum(run.returned for run in runs) > 0.9 * len(runs)
    assert any(A_WRITTEN in wgmma.violations for run in runs for wgmma in run.wgmmas)
