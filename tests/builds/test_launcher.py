"""`regmend clang` under the real clang and lld, by every way in which they make device code; and with ccache."""

import os
import re
import shutil

import pytest

from tests.builds import support
from tests.builds.support import (
    CLANG,
    HIP,
    HIP_SOURCE,
    PAIRS_CU,
    device_code,
    embedded_cubin,
    is_cured,
    lane_operations,
    run,
    script,
)
from tools import paths

MI50 = "--offload-arch=gfx906"
NEW = "--offload-new-driver"
LIBRARY = ("-fPIC", "-shared", "-no-hip-rt")
AMDGCN = (CLANG, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx906", *support.OPENCL)
CALLEE = "__attribute__((device, noinline)) int far(int x) { return x * x + 7; }\n"
CALLER = """
__attribute__((device)) int far(int);
extern "C" __attribute__((global)) void calls(int *data) { *data = far(*data); }
"""
HOPPER = ("-x", "cuda", "--cuda-gpu-arch=sm_90a", "-O3", "-nocudainc", "-nocudalib", "--cuda-feature=+ptx80")


@pytest.fixture
def launch(regmend, tmp_path):
    """Runs a command through regmend, which must leave no temporary file, and returns its messages."""
    (tmp_path / "k.hip").write_text(HIP_SOURCE)
    (tmp_path / "temporary").mkdir()

    def run_through(*command, **keywords):
        done = run(regmend, *command, cwd=tmp_path, TMPDIR=tmp_path / "temporary", **keywords)
        assert not list((tmp_path / "temporary").glob("regmend*" if done.returncode else "*"))
        return done.stderr

    return run_through


def host_code(path):
    """Without the padding, which an assembler spells otherwise than a compiler."""
    lines = run("objdump", "-d", "--no-show-raw-insn", path).stdout.splitlines()[2:]
    return [line for line in lines if not re.search("nop|xchg +%ax,%ax", line)]


def description(path):
    """The target, the metadata, the kernel descriptors and the exported symbols."""
    shown = run(paths.llvm("llvm-readelf"), "-h", "--notes", "-x.rodata", path).stdout
    return re.findall(r"Flags:.*|ABI Version:.*|^ +[-.].*|^0x.*", shown, re.M), run("nm", "-D", path).stdout


def gains(launch, folder, *command):
    """Whether each code object has fewer spills than without regmend."""
    run(*command, "-o", "plain", cwd=folder)
    assert launch(*command, "-o", "mended") == ""
    pairs = zip(lane_operations(folder / "plain"), lane_operations(folder / "mended"), strict=True)
    return all(before > after for before, after in pairs)


@pytest.mark.parametrize(
    "options",
    [
        "--offload-arch=gfx1030 -fintegrated-as -Werror",
        "-foffload-lto -gline-tables-only",
        "-foffload-lto=thin",
        f"{NEW} --offload-arch=gfx1030 -Werror",
        f"{NEW} -foffload-lto=thin",
        f"{NEW} -save-temps",
        "--cuda-device-only --no-gpu-bundle-output",
    ],
)
def test_an_object_gains_and_keeps_its_host_code(options, launch, tmp_path):
    assert gains(launch, tmp_path, *HIP, MI50, *options.split(), "-c", "k.hip")
    if "device-only" not in options:
        assert host_code(tmp_path / "plain") == host_code(tmp_path / "mended") != []


@pytest.mark.parametrize("options", ["", "-foffload-lto=thin", f"{NEW} -fuse-ld=lld", f"{NEW} -foffload-lto=thin"])
def test_relocatable_device_code_gains_in_the_link(options, launch, tmp_path):
    """One unit calls another, which comes from an archive."""
    options = ["-fgpu-rdc", MI50, *options.split(), "-Wno-unused-command-line-argument"]
    (tmp_path / "k.hip").write_text(HIP_SOURCE + CALLER)
    (tmp_path / "far.hip").write_text(CALLEE)
    for name in ("k", "far"):
        remarks = launch(*HIP, f"-cuid={name}", *options, "-fPIC", "-c", f"{name}.hip", REGMEND_FLAGS="--remarks")
        assert "run the link through regmend too" in remarks
    run(paths.llvm("llvm-ar"), "rc", "libfar.a", "far.o", cwd=tmp_path)
    assert gains(launch, tmp_path, CLANG, "--hip-link", "-O3", *options, *LIBRARY, "k.o", "-L.", "-lfar")
    assert any(line.startswith("s_swappc") for line in device_code(tmp_path / "mended")[0].instructions)


@pytest.mark.parametrize(
    "options",
    [
        "--offload-arch=gfx90a:xnack+ -foffload-lto=thin -mcode-object-version=5",
        f"--offload-arch=gfx1100 -mwavefrontsize64 -mcumode {NEW} -g",
        "--offload-arch=gfx1201 -foffload-lto",
    ],
)
def test_without_passes_the_code_is_that_of_plain_lto(options, launch, tmp_path):
    (tmp_path / "k.hip").write_text(HIP_SOURCE + CALLEE + CALLER)
    command = [*HIP, *options.split(), "-c", "k.hip"]
    run(*command, "-o", "plain", cwd=tmp_path)
    assert launch(*command, "-o", "ours", REGMEND_FLAGS="--passes=none") == ""
    assert device_code(tmp_path / "plain") == device_code(tmp_path / "ours")
    assert description(tmp_path / "plain.device") == description(tmp_path / "ours.device")


@pytest.fixture
def units(tmp_path):
    """Thin bitcode of a kernel with spills, and a second kernel as bitcode and as an object."""
    (tmp_path / "other.cl").write_text("kernel void other(global int *data) { *data = 1; }\n")
    run(*AMDGCN, "-flto=thin", "-c", support.MANY_ARGS_CL, "other.cl", cwd=tmp_path)
    run(*AMDGCN, "-c", "other.cl", "-o", "native.o", cwd=tmp_path)
    for archive, members in {"libbitcode.a": ["many_args.o"], "libmixed.a": ["many_args.o", "native.o"]}.items():
        run(paths.llvm("llvm-ar"), "rc", archive, *members, cwd=tmp_path)


def kernels(path):
    return sorted(re.findall(r"(\w+)\.kd$", run(paths.llvm("llvm-nm"), "-D", path).stdout, re.M))


@pytest.mark.usefixtures("units")
@pytest.mark.parametrize(
    "inputs",
    [
        "many_args.o native.o",
        "many_args.o other.o -Wl,--thinlto-cache-dir=cache",
        "-Wl,--whole-archive libbitcode.a -Wl,@more",
    ],
)
def test_a_link_keeps_every_kernel_and_writes_nothing_beside_its_inputs(inputs, launch, tmp_path):
    (tmp_path / "more").write_text("other.o\n")
    assert gains(launch, tmp_path, *AMDGCN[:3], "-flto=thin", *inputs.split())
    assert kernels(tmp_path / "plain") == kernels(tmp_path / "mended") != ["other"]
    assert not list(tmp_path.glob("*.s"))


@pytest.mark.usefixtures("units")
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("-Wl,--whole-archive libmixed.a", "mixes bitcode and objects"),
        ("many_args.o -Wl,--lto-obj-path=kept", "lld has the option --lto-obj-path=kept"),
        ("many_args.o -gsplit-dwarf -g", "lld has the option -plugin-opt=dwo_dir"),
        ("many_args.o -B own", "took another linker"),
        (f"{' '.join(support.OPENCL)} {support.MANY_ARGS_CL} -B own -fno-lto", "took another as"),
        (f"{' '.join(support.OPENCL)} {support.MANY_ARGS_CL} -S -fno-lto", "ends as text"),
    ],
    ids=["mixed archive", "option", "split DWARF", "linker", "assembler", "text"],
)
def test_where_regmend_is_not_reached_the_build_is_the_plain_one_and_says_so(options, reason, launch, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/ld.lld").symlink_to(paths.llvm("ld.lld"))
    (tmp_path / "own/as").symlink_to(shutil.which("as"))
    command = [*AMDGCN[:3], "-flto=thin", *options.split(), "-o"]
    run(*command, "ours", cwd=tmp_path)
    (tmp_path / "ours").rename(tmp_path / "plain")
    assert re.fullmatch(f".*warning: .*{reason}.*\n", launch(*command, "ours"))
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "ours").read_bytes()
    launch(*command, "strict", REGMEND_FLAGS="--strict", status=None)
    assert not (tmp_path / "strict").exists()


def test_bitcode_that_is_compiled_before_lld_sees_it_draws_a_warning(launch, tmp_path):
    """As under a linker wrapper that has the option --no-lto."""
    own = support.linker_wrapper_in(tmp_path / "own")
    script(own / "clang", f'exec {CLANG} -Qunused-arguments -nogpulib -x ir "$@" -fno-lto')
    command = [*HIP, MI50, NEW, "-foffload-lto", "-B", own, "-c", "k.hip"]
    assert re.fullmatch(".*warning: device code was made without regmend: .* without LTO.*\n", launch(*command))
    assert lane_operations(tmp_path / "k.o") != [0]
    launch(*command, REGMEND_FLAGS="--strict", status=1)
    assert not (tmp_path / "k.o").exists()


def test_a_clang_that_always_assembles_by_itself_draws_a_warning(launch, tmp_path):
    """As clang 14 does with AMDGPU code."""
    command = [script(tmp_path / "clang", f'exec {CLANG} "$@" -fintegrated-as'), *HIP[1:], MI50, "-c", "k.hip"]
    assert re.fullmatch(".*warning: .* in spite of -fno-integrated-as; .*-foffload-lto\n", launch(*command))
    assert lane_operations(tmp_path / "k.o") != [0]
    assert gains(launch, tmp_path, *command, "-foffload-lto")


def test_errors_and_remarks_of_lto_come_once_as_they_would(launch, regmend, tmp_path):
    command = [*HIP, MI50, "-foffload-lto", "-Rpass-analysis=kernel-resource-usage", "-c", "k.hip"]
    plain, ours = (run(*launcher, *command, cwd=tmp_path) for launcher in ([], [regmend]))
    assert "Function Name: many" in plain.stdout + plain.stderr
    assert (plain.stdout, plain.stderr) == (ours.stdout, ours.stderr)
    (tmp_path / "k.hip").write_text(HIP_SOURCE + CALLER)
    assert len(re.findall("undefined .*far", launch(*HIP, MI50, NEW, "-c", "k.hip", status=1))) == 1


@pytest.mark.parametrize("options", [[], [NEW]])
def test_a_mistake_in_the_flags_stops_the_build(options, launch):
    assert "unknown option 'wave'" in launch(*HIP, MI50, *options, "-c", "k.hip", REGMEND_FLAGS="--wave=8", status=None)


def test_the_same_command_gives_the_same_bytes(launch, tmp_path):
    """HIP names a unit by a hash of the command line, unless it is given a name."""
    outputs = set()
    for _ in range(2):
        launch(*HIP[:-1], MI50, "-c", "k.hip")
        outputs.add((tmp_path / "k.o").read_bytes())
    assert len(outputs) == 1


def test_a_clang_is_found_by_any_name_and_behind_a_script(launch, prefix, regmend, tmp_path):
    folder = tmp_path / "bin"
    folder.mkdir()
    (tmp_path / "clang").mkdir()
    for name in ("amdclang++", "x86_64-linux-gnu-clang-22", "c++", "clang"):
        (folder / name).symlink_to(CLANG)
    script(folder / "mpicxx", f'exec {CLANG} {MI50} "$@"')
    script(folder / "CC", f'exec {regmend} {CLANG} "$@"')
    for name in os.listdir(folder):  # noqa: PTH208
        variables = {"PATH": f"{folder}:{os.environ['PATH']}", "REGMEND_AS": "clang", "REGMEND_FLAGS": "--remarks"}
        assert "many: rewritten" in launch(name, *HIP[1:], MI50, "--cuda-device-only", "-c", "k.hip", **variables), name
    assert launch(*HIP, MI50, *support.through(prefix), "-c", "k.hip") == ""


def test_an_input_is_not_taken_for_a_compiler_nor_another_program_run(launch, tmp_path):
    shutil.copy(support.SPILLING_AMDGPU, tmp_path / "from-clang-22").chmod(0o755)
    assert "rewritten" in launch("from-clang-22", "--remarks")
    launch(script(tmp_path / "application", "touch ran"), status=None)
    assert not (tmp_path / "ran").exists()
    assert "cannot find the real clang-99" in launch("clang-99", "-c", "k.hip", status=2)


def test_a_command_without_device_code_is_left_alone(launch, tmp_path):
    source = "int main(void) { return 0; }\n"
    for compiler in (CLANG, "gcc"):
        run(compiler, "-x", "c", "-", "-o", "plain", cwd=tmp_path, stdin=source)
        assert launch(compiler, "-x", "c", "-", "-o", "ours", stdin=source, REGMEND_FLAGS="--strict") == ""
        assert (tmp_path / "plain").read_bytes() == (tmp_path / "ours").read_bytes()
    assert launch(CLANG, "--no-such-option", status=1) == run(CLANG, "--no-such-option", status=1).stderr
    assert "warning" not in launch(*HIP, MI50, "-c", "k.hip", "-###")


def test_cuda_gains_with_the_ptxas_that_clang_would_run(launch, tmp_path):
    command = [CLANG, *HOPPER, "--cuda-path=toolkit", "--cuda-device-only", "-c", PAIRS_CU]
    path = f"{paths.ptxas().parent}:{os.environ['PATH']}"
    assert launch(*command, "-o", "k.cubin", PATH=path) == ""
    assert is_cured(tmp_path / "k.cubin")
    assert "took another ptxas" in launch(*command, f"--ptxas-path={paths.ptxas()}", "-o", "k.cubin")
    assert not is_cured(tmp_path / "k.cubin")


def test_cuda_gains_under_lto(launch, tmp_path):
    toolkit = re.search(r"_HERE_=(.*)/bin", run(support.nvcc(), "--dryrun", "-c", PAIRS_CU).stderr)[1]
    launching = """
struct dim3 { unsigned x, y, z; };
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
"""
    (tmp_path / "launching.h").write_text(launching)
    command = [CLANG, *HOPPER, f"--cuda-path={toolkit}", "-Wno-unknown-cuda-version", "-include", "launching.h"]
    command += [NEW, "-fgpu-rdc", "-foffload-lto", "-fPIC", "-shared", PAIRS_CU]
    run(*command, "-o", "plain", cwd=tmp_path)
    launch(*command, "-o", "mended", REGMEND_FLAGS="--strict")
    assert [is_cured(embedded_cubin(tmp_path / name)) for name in ("plain", "mended")] == [False, True]


@pytest.mark.parametrize("way", ["ccache clang", "link to ccache", "ccache nvcc"])
def test_ccache_keeps_plain_and_mended_objects_apart_and_serves_both(way, regmend, tmp_path):
    (tmp_path / "k.hip").write_text(HIP_SOURCE)
    (tmp_path / "clang-22").symlink_to(shutil.which("ccache"))
    (tmp_path / "k.cu").write_text(PAIRS_CU.read_text())
    hip = [*HIP[1:], MI50, NEW, "k.hip"]
    command = {
        "ccache clang": ["ccache", CLANG, *hip],
        "link to ccache": [tmp_path / "clang-22", *hip],
        "ccache nvcc": ["ccache", support.nvcc(), "-gencode=arch=compute_90a,code=sm_90a", "k.cu"],
    }[way]
    log, output = tmp_path / "log", tmp_path / "k.o"

    def build(*launcher, **variables):
        """Whether regmend ran, and whether the object has the gain."""
        log.unlink(missing_ok=True)
        variables |= {"CCACHE_DIR": tmp_path / "cache", "REGMEND_LOG": log}
        run(*launcher, *command, "-c", "-o", "k.o", cwd=tmp_path, **variables)
        return log.exists(), is_cured(embedded_cubin(output)) if "nvcc" in way else lane_operations(output) == [0]

    assert [build(), build(regmend), build(regmend), build()] == [(0, 0), (1, 1), (0, 1), (0, 0)]
    if way == "ccache clang":
        assert build(regmend, REGMEND_FLAGS="--passes=none") == (True, False)
        upgraded = shutil.copy(regmend, tmp_path / "regmend")
        upgraded.write_bytes(upgraded.read_bytes() + b"\0")
        assert build(upgraded) == (True, True)
        assert build(regmend, CCACHE_PREFIX="nice") == (True, False)
        assert "ccache has the prefix command 'nice'" in log.read_text()
