"""The meaning of an OpenCL source: compiled as C for this machine, and run a work-item at a time.

This holds for kernels whose work-items do not meet, and that take the first lane only of uniform values. They may
meet in a matrix instruction whose factors depend on no earlier one: a first launch then only collects the factors.
"""

import ctypes
import re
import tempfile
from pathlib import Path

from tests.amdgpu.programs import run
from tests.amdgpu.wave.launch import GROUP_SIZE, argument_segment, argument_values
from tools.paths import AMDGPU_SAMPLES

PRELUDE = """
#define __kernel
#define __global
#define __private
#define __constant const
#define half _Float16
#define reqd_work_group_size(...)
#define amdgpu_num_sgpr(count)
#define amdgpu_num_vgpr(count)
#define __builtin_amdgcn_workitem_id_x() work_item
#define __builtin_amdgcn_readfirstlane(value) (value)
#define __builtin_fmaf16(a, b, c) ((_Float16)((double)(a) * (double)(b) + (double)(c)))
static unsigned work_item, products;
static float factors[1024][64];
#define __builtin_amdgcn_mfma_f32_4x4x1f32(a, b, sum, ...) ({ \\
    float *column = factors[products++]; \\
    column[work_item] = (a); \\
    column += work_item / 4 * 4; \\
    (f4){column[0], column[1], column[2], column[3]} * (b) + (sum); })
"""
# OpenCL writes a vector of two as (h2)(a, b), where C needs braces.
VECTOR_LITERAL = re.compile(r"(\([hwf]2\))\(((?:[^(),]|\([^()]*\))+,(?:[^(),]|\([^()]*\))+)\)")
LAUNCH = """
struct arguments {{ {fields}; }};
void launch(const void *segment, unsigned size) {{
    struct arguments given;
    __builtin_memcpy(&given, segment, size < sizeof given ? size : sizeof given);
    for (work_item = 0; work_item < {group_size}; work_item++)
        products = 0, {name}({names});
}}
"""


def compile_for_host(source, *options):
    """Returns a function from arguments, written as in runs.tsv, to the bytes of each buffer after the run."""
    clang = ["clang-22", "-w", "-x", "c", f"-I{AMDGPU_SAMPLES / 'src'}", *options]
    source = VECTOR_LITERAL.sub(r"\1{\2}", source)
    # Macros may write the parameters.
    name = re.search(r"^KERNEL (\w+)", source, re.M)[1]
    expanded = run(*clang, "-E", "-P", "-", text=PRELUDE + source).stdout
    parameters = re.search(rf"\b{name}\((.*?)\) \{{", expanded, re.S)[1]
    names = ", ".join(f"given.{parameter.split()[-1].lstrip('*')}" for parameter in parameters.split(","))
    launch = LAUNCH.format(fields=parameters.replace(",", ";"), group_size=GROUP_SIZE, name=name, names=names)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kernel.so"
        run(*clang, "-shared", "-fPIC", "-", "-o", path, text=PRELUDE + source + launch)
        library = ctypes.CDLL(str(path))

    def run_on_host(arguments):
        values = list(argument_values(arguments))
        buffers = [words for is_pointer, words in values if is_pointer]
        segment = argument_segment(values, [words.ctypes.data for words in buffers])
        for _ in range(2 if "mfma" in source else 1):
            library.launch(segment, len(segment))
        return [words.tobytes() for words in buffers]

    return run_on_host
