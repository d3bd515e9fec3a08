"""With this folder on PYTHONPATH, Python runs this at its start, and regmend_triton is imported right after Triton.

A program that never imports Triton pays nothing. Worker processes inherit the variable, and so get regmend too.
"""

import importlib
import importlib.machinery
import importlib.util
import os
import sys
from types import ModuleType
from typing import Any


class TritonWatcher:
    """Stands first on sys.meta_path, and lets the other finders do the finding."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        if name != "triton":
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec and spec.origin:
            loader: Any = spec.loader
            plain_exec_module = loader.exec_module

            def exec_module(module: ModuleType) -> None:
                plain_exec_module(module)
                importlib.import_module("regmend_triton")

            loader.exec_module = exec_module
        return spec


def run_hidden_sitecustomize() -> None:
    """Python imports only the first of this name, and the system or the user may have one too."""
    folders = [os.path.realpath(folder) for folder in sys.path]
    here = os.path.realpath(os.path.dirname(__file__))  # noqa: PTH120 - pathlib would slow every start
    later = [folder for folder in folders[folders.index(here) :] if folder != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", later)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.meta_path.insert(0, TritonWatcher())
run_hidden_sitecustomize()
