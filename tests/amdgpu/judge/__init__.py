"""LLVM as a judge: `findings` and `new_findings` for whole files, and `optable` for its operand facts."""

from tests.amdgpu.judge.checks import Finding, findings, new_findings
from tests.amdgpu.judge.parsed import NotJudgedError

__all__ = ["Finding", "NotJudgedError", "findings", "new_findings"]
