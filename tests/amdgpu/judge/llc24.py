"""`llc -run-pass` with the LLVM 24 in Triton 3.9. MIR goes from stdin to stdout.

python llc24.py TRITON_FOLDER PASS PROCESSOR FEATURES
"""

import ctypes
import importlib.util
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def load(folder):
    """The library alone. The package around it is slow to load."""
    spec = importlib.util.spec_from_file_location("libtriton", Path(folder, "triton/_C/libtriton.so"))
    library = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(library)
    return library


def run_pass(libtriton, name, processor, features, module):
    """Triton has LLVM start at the scheduler, and then reads the file. While it waits at a pipe, we name the pass."""
    libtriton.llvm.init_targets()
    options = [b"llc24", f"-start-before={name}".encode(), f"-stop-after={name}".encode()]
    triple = libtriton.amd.get_target_triple(processor)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        pipe = Path(folder, "mir")
        os.mkfifo(pipe)
        done = thread.submit(
            libtriton.llvm.translate_mir_to_asm, str(pipe), triple, processor, features, [], False, False, False
        )
        with pipe.open("w") as file:
            ctypes.CDLL(libtriton.__file__).LLVMParseCommandLineOptions(3, (ctypes.c_char_p * 3)(*options), None)
            file.write(module)
        return done.result()


if __name__ == "__main__":
    sys.stdout.write(run_pass(load(sys.argv[1]), *sys.argv[2:], sys.stdin.read()))
