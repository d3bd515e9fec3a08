"""Importing this turns regmend on in Triton's NVIDIA and AMD back ends. Do so before the first kernel is compiled.

REGMEND names the program; else it is the one installed with this file, or the one on PATH. REGMEND_FLAGS and
REGMEND_LOG work as they do for the stand-ins. The program's bytes and the flags become part of the cache keys of
Triton and torch.compile. The wheel holds this file as regmend.triton. Users also copy it, so it must work alone.
"""

import functools
import hashlib
import importlib.machinery
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from triton.backends import backends

REFUSED = 1

Stages = dict[str, Callable[..., Any]]


class RegmendError(RuntimeError):
    """regmend is missing, its flags are wrong, or it gave a warning under --strict."""


def find_program() -> Path:
    installed = Path(__file__).resolve().parent / (
        "bin/regmend" if __package__ == "regmend" else "../../../bin/regmend"
    )
    named = os.environ.get("REGMEND")
    found = shutil.which(named) if named else shutil.which(installed) or shutil.which("regmend")
    if not found:
        raise RegmendError(f"cannot run {named or 'regmend'}; put it on PATH or name it in REGMEND")
    return Path(found).resolve()


PROGRAM = find_program()


def flags() -> tuple[str, ...]:
    return tuple(os.environ.get("REGMEND_FLAGS", "").split())


@functools.cache
def fingerprint(options: tuple[str, ...], _file_identity: tuple[int, ...]) -> str:
    """Checks the options too, so that a bad one is never taken for bad input."""
    tried = subprocess.run([PROGRAM, *options, "-"], input="", capture_output=True, text=True, check=False)
    if tried.returncode != 0 or tried.stdout:
        raise RegmendError(f"in REGMEND_FLAGS: {tried.stderr.strip() or 'give only options of a rewrite'}")
    return hashlib.sha256(PROGRAM.read_bytes() + Path(__file__).read_bytes() + repr(options).encode()).hexdigest()


def cache_key() -> str:
    # A long-lived process may see regmend replaced.
    status = PROGRAM.stat()
    return fingerprint(flags(), (status.st_ino, status.st_size, status.st_ctime_ns))


def launch_flags(metadata: dict[str, Any]) -> list[str]:
    """The text shows neither. They follow REGMEND_FLAGS, since one value there cannot fit every kernel."""
    if "shared" not in metadata:  # the compilation began at LLVM IR
        return []
    return [f"--lds={metadata['shared']}", f"--block-size={metadata['num_warps'] * metadata['warp_size']}"]


def rewrite_amdgcn(text: str, metadata: dict[str, Any]) -> str:
    log = os.environ.get("REGMEND_LOG")
    command = [str(PROGRAM), *flags(), *launch_flags(metadata), *(["--remarks"] if log else [])]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    messages = done.stderr.decode(errors="replace")
    if log:
        with Path(log).open("ab", buffering=0) as file:
            file.write(done.stderr)
    if done.returncode == REFUSED:
        raise RegmendError(messages)
    if not log:
        sys.stderr.write(messages)
    # What is wrong with a bad input is for the assembler to say.
    return done.stdout.decode() if done.returncode == 0 else text


def key_cache(backend: Any) -> None:
    plain_hash = backend.hash
    backend.hash = lambda self: f"{plain_hash(self)}-regmend-{cache_key()}"


def hook_amd(backend: Any) -> None:
    plain_add_stages = backend.add_stages

    def add_stages(self: Any, stages: Stages, *arguments: Any, **keywords: Any) -> None:
        plain_add_stages(self, stages, *arguments, **keywords)
        make_amdgcn = stages["amdgcn"]
        stages["amdgcn"] = lambda source, metadata: rewrite_amdgcn(make_amdgcn(source, metadata), metadata)

    backend.add_stages = add_stages


class ThroughStandIn:
    """Takes the place of the module `subprocess` in the NVIDIA back end.

    Triton chooses among several ptxas by the target, in any thread. So each run names its own to the stand-in, and the
    environment of the process, which nvcc and other hooks share, stays as it is.
    """

    def __getattr__(self, name: str) -> Any:
        return getattr(subprocess, name)

    def run(self, command: list[str], **keywords: Any) -> Any:
        is_ptxas = any(str(word).startswith("--gpu-name") for word in command)
        if is_ptxas and Path(command[0]).resolve().name not in {PROGRAM.name, "regmend-ptxas"}:
            keywords["env"] = {**(keywords.get("env") or os.environ), "REGMEND_PTXAS": command[0]}
            command = [str(PROGRAM), "ptxas", *command[1:]]
        return subprocess.run(command, **keywords)


def hook_nvidia(backend: Any) -> None:
    """Goes through the ptxas stand-in, which keeps the original where ptxas does better with that."""
    names = vars(sys.modules[backend.__module__])
    if names.get("subprocess") is not subprocess:
        raise RegmendError("this Triton runs ptxas in an unknown way; name regmend-ptxas as its ptxas instead")
    names["subprocess"] = ThroughStandIn()


def key_torch_caches(config: Any) -> None:
    """A cached graph brings its compiled kernels along, and Triton is not asked. The user's own tag stays in front."""
    tag = property(lambda self: f"{self.__getattr__('cache_key_tag')}-regmend-{cache_key()}")
    type(config).cache_key_tag = tag


def compile_in_worker(plain_compile: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    return plain_compile(*arguments, **keywords)


def reach_torch_workers(module: Any) -> None:
    """A worker imports this module to unpickle its job. If the name is not bound yet, an environment variable is
    bringing this import about, and the workers inherit that.
    """
    if hasattr(module, "_worker_compile_triton"):
        module._worker_compile_triton = functools.partial(compile_in_worker, module._worker_compile_triton)


class ImportWatcher:
    """Stands first on sys.meta_path, and lets the other finders do the finding."""

    def __init__(self, name: str, action: Callable[[Any], object]) -> None:
        self.name, self.action, self.is_finding = name, action, False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        if name != self.name or self.is_finding:
            return None
        self.is_finding = True
        try:
            spec = next(filter(None, (finder.find_spec(name, path, target) for finder in sys.meta_path)), None)
        finally:
            self.is_finding = False
        if spec and spec.origin:
            loader: Any = spec.loader
            plain_exec_module = loader.exec_module

            def exec_module(module: Any) -> None:
                plain_exec_module(module)
                self.action(module)

            loader.exec_module = exec_module
        return spec


def after_import(name: str, action: Callable[[Any], object]) -> None:
    if name in sys.modules:
        action(sys.modules[name])
    else:
        sys.meta_path.insert(0, ImportWatcher(name, action))


def turn_on() -> None:
    cache_key()
    if any(hasattr(backend.compiler, "regmend_is_on") for backend in backends.values()):
        return
    for name, hook in (("nvidia", hook_nvidia), ("amd", hook_amd)):
        if name in backends:
            backend = backends[name].compiler
            hook(backend)
            key_cache(backend)
            backend.regmend_is_on = True
    after_import("torch.compiler.config", key_torch_caches)
    after_import("torch._inductor.async_compile", reach_torch_workers)


turn_on()
