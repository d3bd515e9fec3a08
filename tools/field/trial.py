"""Runs regmend on one build, as the Triton hook would, and puts the result before the judges."""

from pathlib import Path

from tools.field import amdgpu, ptx
from tools.field.cache import Cache
from tools.field.findings import Build, Findings, first_error
from tools.field.processes import attempt


def try_build(build: Build, regmend: Path, outputs: Path, cache: Cache) -> Findings:
    output = outputs / build.target / build.path.name
    output.parent.mkdir(parents=True, exist_ok=True)
    output.unlink(missing_ok=True)
    run = attempt(regmend, *build.launch_flags, build.path, "-o", output)
    warnings = [line.partition("warning: ")[2] for line in run.messages.splitlines() if "warning: " in line]
    findings = Findings(build, warnings=len(warnings), compile_seconds=build.triton_seconds, added_seconds=run.seconds)
    findings.faults += [warning for warning in warnings if "fault in regmend" in warning]
    if run.status or not output.exists():
        findings.faults.append(f"regmend ends with status {run.status} and no output: {first_error(run.messages)}")
    else:
        findings.is_rewritten = output.read_bytes() != build.path.read_bytes()
    if findings.is_rewritten and (proof := attempt(regmend, "check", build.path, output)).status:
        findings.faults.append(f"regmend check refuses the output: {first_error(proof.messages)}")
    if build.is_amdgpu:
        amdgpu.judge(findings, output, cache)
    else:
        ptx.judge(findings, regmend, output, cache)
    return findings
