"""The routes whose real tools are too heavy for CI: torch.compile, CuTe DSL, tilelang, clang 23 and hipcc."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.builds import support
from tests.builds.support import CLANG, HIP, HIP_SOURCE, embedded_cubin, is_cured, lane_operations, run, script
from tools import paths

pytestmark = pytest.mark.producers
SCRIPTS = Path(__file__).with_name("producers")
REMEDY = "run `tools/setup producers`"


@pytest.fixture(scope="module")
def interpreter(environment_with_wheel, tmp_path_factory):
    """A Python that has the field's torch, the producers and the wheel."""
    folder = tmp_path_factory.mktemp("producers")
    field = paths.executable(paths.INSTALLED / "field/env/bin/python", REMEDY)
    run(field, "-m", "venv", "--without-pip", "--system-site-packages", folder)
    (own,), (wheel,), (producers,) = (
        each.glob("lib/python3*/site-packages")
        for each in (folder, environment_with_wheel, paths.INSTALLED / "producers")
    )
    (own / "more.pth").write_text(
        f"import site; site.addsitedir({str(producers)!r}); site.addsitedir({str(wheel)!r})\n"
    )
    return folder / "bin/python"


@pytest.fixture
def python(interpreter, tmp_path):
    """Runs one of the scripts, with caches that last for the test, and returns the words that it prints."""
    caches = (
        "TORCHINDUCTOR_CACHE_DIR",
        "TRITON_CACHE_DIR",
        "TILELANG_CACHE_DIR",
        "CUTE_DSL_CACHE_DIR",
        "QUACK_CACHE_DIR",
    )
    settings = {name: tmp_path / name for name in caches} | {"CUTE_DSL_ARCH": "sm_90a", "cwd": tmp_path}

    def run_script(name, *arguments, first_on_path=(), **variables):
        path = os.pathsep.join(map(str, [*first_on_path, SCRIPTS.parent, support.PTX_SOURCES]))
        return run(interpreter, SCRIPTS / name, *arguments, PYTHONPATH=path, **settings, **variables).stdout.split()

    return run_script


def test_the_graph_cache_of_torch_follows_regmend_and_its_flags(python):
    hook = "import:regmend.triton"
    steps = ["graph", "graph", hook, "graph", "graph", "REGMEND_FLAGS=--passes=none", "graph"]
    assert python("compile_torch.py", *steps) == ["miss", "hit", "miss", "hit", "miss"]
    steps = [hook, "graph", "tag:mine", "graph", "REGMEND_FLAGS=--waves=8", "graph"]
    assert python("compile_torch.py", *steps) == ["hit", "miss", "miss"]
    steps = ["import:torch._inductor.codecache", "graph", "REGMEND_FLAGS=--waves=4", "graph"]
    assert python("compile_torch.py", *steps, REGMEND_HOOKS="triton") == ["hit", "miss"]


def test_an_import_reaches_the_workers_of_torch_though_they_run_already(python, tmp_path):
    python(
        "compile_torch.py", "worker:plain", "import:regmend.triton", "worker:mended", TORCHINDUCTOR_COMPILE_THREADS=2
    )
    support.assert_triton_gains(tmp_path / "plain", tmp_path / "mended")


def test_cute_dsl_gains_in_the_object_that_it_launches(python, tmp_path):
    mending = {"REGMEND_HOOKS": "cute", "REGMEND_LOG": tmp_path / "log"}
    plain = python("compile_cute.py", "plain.o", "--enable-tvm-ffi")
    options = "--enable-tvm-ffi --ptxas-options '--maxrregcount 96' --generate-line-info"
    mended = python("compile_cute.py", "mended.o", options, REGMEND_PTXAS=paths.ptxas(), **mending)
    assert [is_cured(embedded_cubin(tmp_path / name)) for name in ("plain.o", "mended.o")] == [False, True]
    assert b"-maxrregcount 96 -lineinfo" in (tmp_path / "mended.cubin").read_bytes()
    assert all(before != after for before, after in zip(plain, mended, strict=True))

    python("compile_cute.py", "kept.o", "--enable-tvm-ffi", REGMEND_PTXAS=tmp_path / "none", **mending)
    assert "the kernel is left as CuTe DSL made it" in (tmp_path / "log").read_text()
    assert (tmp_path / "kept.o").read_bytes() == (tmp_path / "plain.o").read_bytes()


def test_a_kernel_of_flash_attention_reaches_regmend(python, tmp_path):
    hopper = {"FLASH_ATTENTION_ARCH": "sm_90", "FLASH_ATTENTION_NUM_SMS": 132, "REGMEND_PTXAS": paths.ptxas()}
    python("compile_attention.py", REGMEND_HOOKS="cute", REGMEND_LOG=tmp_path / "log", **hopper)
    log = (tmp_path / "log").read_text()
    assert re.search(r"remark: \w*FlashAttentionForwardSm90\w*: (rewritten|nothing to rewrite)", log)
    assert "warning" not in log


def test_tilelang_gains_despite_a_warm_cache(python, tmp_path):
    toolkit = {"PATH": f"{support.nvcc().parent}:{os.environ['PATH']}"}
    python("compile_tilelang.py", support.PAIRS_CU, "plain.so", **toolkit)
    python("compile_tilelang.py", support.PAIRS_CU, "mended.so", REGMEND_HOOKS="tilelang", **toolkit)
    assert [is_cured(embedded_cubin(tmp_path / name)) for name in ("plain.so", "mended.so")] == [False, True]


@pytest.fixture
def clang_23(tmp_path):
    """Runs it on HIP, behind a launcher if one is given, and returns its messages.

    There is no lld 23 to be had, nor its offload tools, so those of 22 serve. lld 22 reads clang 23's bitcode but for
    the summary, so a script has that written again in the old form. The clang that drives the device link is 23 too.
    """
    clang = paths.executable(paths.INSTALLED / "clang-23/bin/clang-23", REMEDY)
    tools = support.linker_wrapper_in(tmp_path / "tools")
    (tools / "clang").symlink_to(clang)
    copy_bitcode = "-target amdgcn-amd-amdhsa -nogpulib -x ir -c -emit-llvm -Xclang -disable-llvm-passes"
    script(
        tools / "ld.lld",
        f"""
case "$*" in *-plugin-opt=thinlto*) summary=--module-summary ;; esac
for word; do
    [ -f "$word" ] && [ "$(head -c2 "$word")" = BC ] || continue
    {clang} {copy_bitcode} "$word" -o - | {paths.llvm("opt")} $summary -o "$word.22" && mv "$word.22" "$word" || exit
done
exec {paths.llvm("ld.lld")} "$@"
""",
    )
    (tmp_path / "k.hip").write_text(HIP_SOURCE)
    path = f"{tools}:{CLANG.resolve().parent}:{os.environ['PATH']}"

    def run_clang(options, launcher=(), **keywords):
        command = [*launcher, clang, *HIP[3:], "--offload-arch=gfx906", *options.split()]
        return run(*command, PATH=path, cwd=tmp_path, **keywords).stderr

    return run_clang


@pytest.mark.parametrize(
    ("options", "is_made_by_lld"),
    [
        ("-c", True),
        ("-c -foffload-lto=thin", True),
        ("-fgpu-rdc -fPIC -shared", True),
        ("-c -fno-offload-lto", False),
        ("-c --no-offload-new-driver", False),
        ("-c --cuda-device-only", False),
    ],
)
def test_clang_23_gains(options, is_made_by_lld, clang_23, prefix, regmend, tmp_path):
    clang_23(f"{options} k.hip -o plain")
    assert clang_23(f"{options} k.hip -o mended", [regmend]) == ""
    clang_23(f"{options} k.hip -o by-options {' '.join(map(str, support.through(prefix)))}")
    plain, mended, by_options = (lane_operations(tmp_path / name) for name in ("plain", "mended", "by-options"))
    assert mended < plain
    assert by_options == (plain if is_made_by_lld else mended)


@pytest.mark.parametrize(
    ("options", "reason"),
    [("-c -Xoffload-linker --lto-obj-path=kept", "lld has the option"), ("-S --cuda-device-only", "ends as text")],
)
def test_clang_23_says_where_regmend_is_not_reached(options, reason, clang_23, regmend, tmp_path):
    clang_23(f"{options} k.hip -o plain")
    assert re.fullmatch(f".*warning: .*{reason}.*\n", clang_23(f"{options} k.hip -o ours", [regmend]))
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "ours").read_bytes()
    clang_23(f"{options} k.hip -o strict", [regmend], REGMEND_FLAGS="--strict", status=None)
    assert not (tmp_path / "strict").exists()


@pytest.mark.parametrize("options", ["-c", "-c --offload-new-driver", "--genco"])
def test_hipcc_gains(options, regmend, tmp_path):
    """Debian's hipcc asks for its clang by version, and gets ours."""
    root = paths.INSTALLED / "hipcc/usr"
    hipcc = paths.executable(root / "bin/hipcc", REMEDY)
    for version in ("", "-15", "-17"):
        script(tmp_path / f"clang++{version}", f'exec {CLANG} --driver-mode=g++ "$@"')
    shutil.copy(tmp_path / "clang++", tmp_path / "clang")
    (tmp_path / "k.hip").write_text(HIP_SOURCE)
    variables = {"HIP_PLATFORM": "amd", "HIP_CLANG_PATH": tmp_path, "PERL5LIB": root / "share/perl5", "cwd": tmp_path}
    command = [hipcc, "--offload-arch=gfx906", "-nogpulib", "-nogpuinc", *options.split(), "k.hip", "-o"]
    plain = run(*command, "plain", **variables)
    assert run(regmend, *command, "mended", **variables).stderr == plain.stderr
    assert lane_operations(tmp_path / "mended") < lane_operations(tmp_path / "plain")
