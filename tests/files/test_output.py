"""A full disk, a closed pipe or a kill loses nothing."""

import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest

from tools import paths
from tools.shapes import ptx_functions

# Its rewrite is more than a pipe holds.
TEXT = ptx_functions(200).encode()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "kernel.ptx").write_bytes(TEXT)
    return tmp_path / "kernel.ptx"


def rewrite_of(file: Path) -> bytes:
    return subprocess.run([paths.regmend(), file], capture_output=True, check=True).stdout


@pytest.mark.parametrize(("handler", "status"), [(signal.SIG_IGN, 2), (signal.SIG_DFL, -signal.SIGXFSZ)])
def test_a_write_that_stops_half_way_leaves_the_input_and_nothing_else(file, handler, status):
    """Past the limit on a file's size, a write fails as on a full disk, or else a signal kills the writer."""

    def confine():
        signal.signal(signal.SIGXFSZ, handler)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    done = subprocess.run([paths.regmend(), file, "-o", file], preexec_fn=confine, capture_output=True, check=False)
    assert done.returncode == status
    assert list(file.parent.iterdir()) == [file]
    assert file.read_bytes() == TEXT


@pytest.mark.parametrize(("kills", "status"), [(True, -signal.SIGPIPE), (False, 2)])
def test_a_closed_pipe_is_a_failure(file, kills, status):
    pipe = subprocess.PIPE
    with subprocess.Popen([paths.regmend(), file], stdout=pipe, stderr=pipe, restore_signals=kills) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.wait() == status
        assert kills or b"cannot write '<stdout>': Broken pipe" in process.stderr.read()


def test_pipes_need_not_block(file):
    (source, feed), (drain, sink) = os.pipe(), os.pipe()
    os.set_blocking(source, False)
    os.set_blocking(sink, False)
    with subprocess.Popen([paths.regmend()], stdin=source, stdout=sink) as process:
        os.close(source)
        os.close(sink)
        with os.fdopen(feed, "wb", buffering=0) as stream:
            for line in TEXT.splitlines(keepends=True):
                stream.write(line)
        with os.fdopen(drain, "rb") as stream:
            assert stream.read() == rewrite_of(file)
    assert process.returncode == 0
