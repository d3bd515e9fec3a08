"""The processors that the other tests leave out: their code is read, rewritten and judged, with LLVM's figures."""

import pytest

from tests.amdgpu.hazards import Machine
from tests.amdgpu.judge import findings
from tests.amdgpu.programs import clang, kernel, regmend, run
from tests.amdgpu.test_compiled import assert_agrees, assert_is_read

OTHERS = ["gfx902", "gfx904", "gfx909", "gfx90c", "gfx1010", "gfx1011", "gfx1012:xnack-", "gfx1013"]
OTHERS += [f"gfx{family}-generic" for family in ("9", "9-4", "10-1", "10-3", "11", "12")]


@pytest.mark.parametrize("target", OTHERS)
def test_spills_go_and_llvm_finds_nothing_new(target):
    assembly, remarks = clang(kernel("sspill"), target, "-O2")
    assert_agrees(assert_is_read(assembly), remarks)
    done = regmend("--strict", text=assembly)
    assert done.stdout.count("v_readlane") < assembly.count("v_readlane")
    assert len(findings(done.stdout)) <= len(findings(assembly))
    processor = target.partition(":")[0]
    xnack = ["-mattr=-xnack"] * target.endswith("xnack-")
    run("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={processor}", *xnack, "-filetype=null", text=done.stdout)


@pytest.mark.parametrize("name", ["vspill", "lds", "call", "math"])
@pytest.mark.parametrize("options", [[], ["-mwavefrontsize64", "-mcumode"]], ids=["wave32", "wave64"])
def test_gfx1010_has_the_occupancy_that_llvm_states(name, options):
    assembly, remarks = clang(kernel(name), "gfx1010", "-O2", *options)
    assert_agrees(assert_is_read(assembly), remarks)


@pytest.mark.parametrize("target", ["gfx90c", "gfx906"])
def test_a_kernel_may_fill_the_whole_file_of_vgprs(target):
    loads = [f"global_load_dword v{n}, v0, s[0:1] offset:{4 * n}" for n in range(1, 256)]
    stores = [f"global_store_dword v0, v{n}, s[2:3] offset:{4 * n}" for n in range(1, 256)]
    text = Machine(f"{target}:xnack-").file("; ".join([*loads, "s_waitcnt vmcnt(0)", *stores]))
    done = regmend("--strict", text=text.replace("vgpr 64", "vgpr 256"))
    assert done.stdout.count("global_store_dword") == 255
