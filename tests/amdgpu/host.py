"""The meaning of an OpenCL source: compiled as C for this machine, and run a work-item at a time.

This holds for kernels whose work-items do not meet, and that take the first lane only of uniform values.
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
#define half _Float16
#define reqd_work_group_size(...)
#define amdgpu_num_sgpr(count)
#define amdgpu_num_vgpr(count)
#define __builtin_amdgcn_workitem_id_x() work_item
#define __builtin_amdgcn_readfirstlane(value) (value)
static unsigned work_item;
"""
LAUNCH = """
struct arguments {{ {fields}; }};
void launch(const void *segment, unsigned size) {{
    struct arguments given;
    __builtin_memcpy(&given, segment, size < sizeof given ? size : sizeof given);
    for (work_item = 0; work_item < {group_size}; work_item++)
        {name}({names});
}}
"""


def compile_for_host(source, *options):
    """Returns a function from arguments, written as in runs.tsv, to the bytes of each buffer after the run."""
    name, parameters = re.search(r"^KERNEL (\w+)\((.*?)\) \{", source, re.M | re.S).groups()
    names = ", ".join(f"given.{parameter.split()[-1]}" for parameter in parameters.split(","))
    launch = LAUNCH.format(fields=parameters.replace(",", ";"), group_size=GROUP_SIZE, name=name, names=names)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kernel.so"
        command = ["clang-22", "-w", "-x", "c", "-shared", "-fPIC", f"-I{AMDGPU_SAMPLES / 'src'}", *options]
        run(*command, "-", "-o", path, text=PRELUDE + source + launch)
        library = ctypes.CDLL(str(path))

    def run_on_host(arguments):
        values = list(argument_values(arguments))
        buffers = [words for is_pointer, words in values if is_pointer]
        segment = argument_segment(values, [words.ctypes.data for words in buffers])
        library.launch(segment, len(segment))
        return [words.tobytes() for words in buffers]

    return run_on_host
