"""Runs build tools as a user would, and reads the objects that they deliver."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools import paths, sass

PTX_SOURCES = paths.SAMPLES / "src"
AMDGPU_SOURCES = paths.AMDGPU_SAMPLES / "src"
PAIRS_CU = PTX_SOURCES / "15_cuda_pairs.cu"
# LLVM 22 puts this one's copies between the fence and the wgmma.
LATE_COPY_LL = PTX_SOURCES / "14_bias_copy_late.ll"
MANY_ARGS_CL = AMDGPU_SOURCES / "many_args.cl"
GLUE_LL = AMDGPU_SOURCES / "f16_glue.ll"
DOT_AIE = paths.AIE_SAMPLES / "2_dot_aie2.s"
CURABLE_PTX = paths.SAMPLES / "02_wait1_mbarrier.ptx"
SPILLING_AMDGPU = paths.AMDGPU_SAMPLES / "05_many_args_gfx906_llvm22.s"
OPENCL = ("-O3", "-nogpulib", "-cl-std=CL2.0", "-cl-no-stdinc")
CLANG = paths.llvm("clang")
HIP = (CLANG, "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "-cuid=fixed")
ARGUMENTS = [f"a{number}" for number in range(128)]
HIP_SOURCE = f"""
struct dim3 {{ unsigned x, y, z; }};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" __attribute__((global)) void many(unsigned *data, unsigned n, unsigned {", unsigned ".join(ARGUMENTS)})
{{
	unsigned lane = __builtin_amdgcn_workitem_id_x(), x = lane;
#pragma unroll 1
	for (unsigned i = 0; i < n; i++) {{
		x += data[64 * i + lane];
		{" ".join(f"x = (x ^ {name}) + (x >> 3);" for name in ARGUMENTS)}
	}}
	data[lane] = x;
}}
int on_the_host(int x) {{ return 3 * x + 1; }}
"""
PLAIN_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
# What the make that runs the tests, or the user's shell, must not hand down.
INHERITED = re.compile(
    r"MAKE|MFLAGS|REGMEND|TRITON_|TORCH|CUTE_|CCACHE|COMPILER_PATH|PYTHONPATH|DESTDIR|PREFIX|LIBDIR|BUILD$|(C|CPP|LD)FLAGS"
)


def environment(**variables):
    kept = {name: value for name, value in os.environ.items() if not INHERITED.match(name)}
    return kept | {name: str(value) for name, value in variables.items()}


def run(*command, cwd=None, stdin="", status=0, **variables):
    """With a status of None, any failure will do."""
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(**variables),
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode != 0 if status is None else done.returncode == status, done.stdout + done.stderr
    return done


def make_in_checkout(*arguments):
    """Uses the build that is being tested, and leaves it as it is."""
    return run("make", "-s", "-C", paths.ROOT, "-o", "all", f"BUILD={paths.regmend().parent}", *arguments)


def through(prefix):
    return ["-fno-integrated-as", "-B", prefix / "libexec" / "regmend"]


def nvcc():
    return paths.executable(Path(shutil.which("nvcc") or paths.INSTALLED / "nvcc/bin/nvcc"), "run `make setup`")


def cubin_figures(cubin):
    return sass.figures(sass.disassemble(cubin), log="")


def is_cured(cubin):
    """Whether the wgmmas of a one-loop sample form one batch behind one fence."""
    figures = cubin_figures(cubin)
    assert figures.gmma > 1
    return (figures.gsb0, figures.arrive) == (1, 1)


@dataclass(frozen=True)
class CodeObject:
    instructions: list[str]
    lane_operations: int
    vgprs: int


def code_object(path):
    listing = run(paths.llvm("llvm-objdump"), "-d", path).stdout
    lines = [line.strip() for line in re.findall(r"^\t(.*?)//", listing, re.M)]
    instructions = [line for line in lines if not line.startswith(("s_nop", "s_code_end"))]
    assert instructions
    notes = run(paths.llvm("llvm-readelf"), "--notes", path).stdout
    return CodeObject(
        instructions,
        sum(line.startswith(("v_readlane", "v_writelane")) for line in instructions),
        max(map(int, re.findall(r"\.vgpr_count: *(\d+)", notes)), default=0),
    )


def device_code(path):
    """Of each AMDGPU code object that is embedded in a file, or is the file."""
    content, found = path.read_bytes(), []
    for start in re.finditer(rb"\x7fELF\x02\x01\x01\x40", content):
        part = path.with_name(f"{path.name}.device")
        part.write_bytes(content[start.start() :])
        found.append(code_object(part))
    assert found
    return found


def embedded_cubin(path):
    content = path.read_bytes()
    path.with_suffix(".cubin").write_bytes(content[re.search(rb"\x7fELF\x02\x01\x01[\x33\x41]", content).start() :])
    return path.with_suffix(".cubin")


def lane_operations(path):
    return [each.lane_operations for each in device_code(path)]


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def linker_wrapper_in(folder):
    """The wrapper runs the clang that lies beside it, which the caller is to put there."""
    folder.mkdir()
    shutil.copy(CLANG.resolve().with_name("clang-linker-wrapper"), folder)
    (folder / "clang-offload-bundler").symlink_to(CLANG.resolve().with_name("clang-offload-bundler"))
    return folder


def assert_triton_gains(plain, mended):
    """Takes two folders of compile_triton.py."""
    before, after = cubin_figures(plain / "cubin"), cubin_figures(mended / "cubin")
    assert (after.gmma, after.floats, after.a_race) == (before.gmma, before.floats, 0)
    assert after.loop_wait0 < before.loop_wait0
    before, after = code_object(plain / "hsaco"), code_object(mended / "hsaco")
    assert len(after.instructions) < len(before.instructions)


def best_interval(assembly):
    """Of the loops of an AI Engine file. The old loop stays in it, for short trip counts."""
    return min(map(int, re.findall(r"\): II (\d+)", run(paths.regmend(), "report", "--target=aie2", assembly).stdout)))


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())
