"""Runs regmend, the test programs that are built beside it, and LLVM 22. One that is missing fails the test."""

import json
import re
import subprocess
import sys

from tools import paths

KERNELS = paths.AMDGPU_KERNELS
TARGETS = ["gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1151", "gfx1201"]


def built(name):
    return paths.executable(paths.regmend().with_name(name), "run `make test`")


def run(*command, text="", statuses=(0,)):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode in statuses, f"{command} ended with {done.returncode}:\n{done.stderr[:2000]}"
    return done


def regmend(*arguments, text="", statuses=(0,)):
    return run(paths.regmend(), *arguments, text=text, statuses=statuses)


def report(text, *options):
    """The functions of `regmend report`, by name."""
    (file,) = json.loads(regmend("report", "--format=json", *options, text=text).stdout)["files"]
    return {function["name"]: function for function in file["functions"]}


def lifted(text, target, *options):
    """The functions as regmend lifts them, in text order."""
    return [json.loads(line) for line in run(built("amdgpu-lifted"), target, *options, text=text).stdout.splitlines()]


def resource_remarks(messages):
    """Maps each kernel of -Rpass-analysis=kernel-resource-usage to its fields, as text."""
    kernels = {}
    for name, value in re.findall(r"remark: +(?:<unknown>:0:0: +)?([A-Z][^:\n]*): (\S+)", messages):
        if name == "Function Name":
            fields = kernels[value] = {}
        else:
            fields[name] = value
    return kernels


def clang(source, target, *options):
    """Compiles OpenCL text. Returns the assembly and the resource remarks."""
    command = ["clang-22", "-w", "-x", "cl", "-cl-std=CL2.0", "--target=amdgcn-amd-amdhsa", f"-mcpu={target}"]
    command += ["-nogpulib", f"-I{KERNELS}", "-Rpass-analysis=kernel-resource-usage", *options, "-S", "-", "-o", "-"]
    done = run(*command, text=source)
    return done.stdout, resource_remarks(done.stderr)


def llc(source, system, target, *options):
    """Compiles LLVM IR. Returns the assembly and the resource remarks."""
    command = ["llc-22", f"-mtriple=amdgcn-amd-{system}", f"-mcpu={target}", *options]
    done = run(*command, "-pass-remarks-analysis=kernel-resource-usage", text=source)
    return done.stdout, resource_remarks(done.stderr)


COMPILE_WITH_TRITON = """
import sys
_, sys.path[0], target = sys.argv
from triton.backends.amd import compiler
switches = "enable_fp_fusion disable_optimization canonicalize_gep dump_ir enable_timing"
triple, options = compiler.get_amd_codegen_target_triple(target), dict.fromkeys(switches.split(), False)
print(compiler.compile_amdgpu(sys.stdin.read(), triple, target, "", flags=[], disabled_passes="", **options))
"""


def newest_llvm(source, target, is_expert=False):
    """Compiles OpenCL text with clang 22 and the code generator of the newest Triton, an LLVM 24."""
    code = re.sub(r' "target-features"="[^"]*"', "", clang(source, target, "-O2", "-emit-llvm")[0])
    code = re.sub(r"^target .*", "", code, flags=re.M)
    if is_expert:
        code = code.replace('"target-cpu"', '"amdgpu-expert-scheduling-mode"="true" "target-cpu"')
    return run(sys.executable, "-c", COMPILE_WITH_TRITON, paths.newest_triton(), target, text=code).stdout


def kernel(name):
    return (KERNELS / f"{name}.cl").read_text()
