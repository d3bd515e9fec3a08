"""Reads the kernels of an AMDGPU file as blocks of instructions."""

import dataclasses
import re

REGISTER = re.compile(r"(?<![\w.])([vas])(?:(\d+)\b|\[(\d+):(\d+)\])|\b(vcc)")
TWO_RESULTS = re.compile(r"v_(add|sub|subrev)c?b?(rev)?_co_|v_mad_(co_)?[ui]64|v_div_scale")
HIGH_REGISTER = re.compile(r"\bv[\d\[\]:.lh]+ */\*(v[^*]+)\*/")
# A generic target is taken for one of its members.
MEMBERS = {"gfx9-4": "gfx942", "gfx10-1": "gfx1010", "gfx11": "gfx1102", "gfx12": "gfx1201", "gfx12-5": "gfx1250"}
ACCUMULATES = re.compile(r"v_(dual_)?(pk_)?(fmac|mac|dot\w*c)_")


@dataclasses.dataclass
class Instruction:
    text: str
    unit: str  # valu, matrix, salu, lds, vmem, smem, wait, nop, barrier or hint
    writes: list[str]
    reads: list[str]

    @property
    def mnemonic(self) -> str:
        return self.text.split()[0]


@dataclasses.dataclass
class Kernel:
    name: str
    cpu: str
    blocks: list[list[Instruction]]
    labels: dict[str, int]
    descriptor: dict[str, int]
    group_size: int
    vgprs: int

    @property
    def is_rdna(self) -> bool:
        """gfx1250 issues as RDNA does."""
        return self.cpu.startswith("gfx1")

    @property
    def is_gfx1250(self) -> bool:
        return self.cpu == "gfx1250"

    @property
    def wave_size(self) -> int:
        return 32 if self.descriptor.get("wavefront_size32") else 64


def registers(text: str) -> list[str]:
    found = []
    for file, single, first, last, named in REGISTER.findall(text):
        found += [named] if named else [f"{file}{n}" for n in range(int(single or first), int(single or last) + 1)]
    return found


def unit_of(mnemonic: str, cpu: str) -> str:
    # Triton's code for gfx1250 leaves these dependences to software. s_set_vgpr_msb implies a wait for xcnt.
    if cpu == "gfx1250" and mnemonic in {"s_wait_alu", "s_set_vgpr_msb"}:
        return "wait"
    for pattern, unit in (
        (r"v_(mfma|smfmac|wmma|swmmac)", "matrix"), (r"v_", "valu"), (r"ds_", "lds"),
        (r"(buffer|tbuffer|global|flat|scratch|image|tensor)_", "vmem"), (r"s_(buffer_)?load", "smem"),
        (r"s_(delay_alu|clause|wait_alu|waitcnt_depctr|barrier_signal)", "hint"), (r"s_wait", "wait"),
        (r"s_nop", "nop"), (r"s_barrier", "barrier"),
    ):  # fmt: skip
        if re.match(pattern, mnemonic):
            return unit
    return "salu"


def decode(text: str, cpu: str) -> Instruction:
    text = HIGH_REGISTER.sub(r"\1", text)
    writes: list[str] = []
    reads: list[str] = []
    for half in text.split("::"):
        mnemonic, _, rest = half.strip().partition(" ")
        operands = re.split(r",(?![^\[(]*[\])])", rest)
        results = (
            0 if re.search(r"store|ds_write|s_cmp|s_bitcmp|v_cmpx|branch|(async|tensor_load)_to_lds", mnemonic) else 1
        )
        results += bool(TWO_RESULTS.match(mnemonic))
        writes += registers(",".join(operands[:results]))
        reads += registers(",".join(operands[0 if ACCUMULATES.match(mnemonic) else results :]))
    return Instruction(text, unit_of(text.split()[0], cpu), writes, reads)


def read_kernels(text: str) -> list[Kernel]:
    target = re.search(r"\.amdgcn_target .*?(gfx\w+(-\d)?)", text)
    cpu = MEMBERS.get(target[1], target[1]) if target else ""
    metadata = re.split(r"(?m)^  - ", text.partition(".amdgpu_metadata")[2])
    kernels = []
    for name, fields in re.findall(r"(?s)\.amdhsa_kernel (\S+)(.*?)\.end_amdhsa_kernel", text):
        body = re.search(rf"(?sm)^{re.escape(name)}:.*?(?=^\.Lfunc_end|^\s*\.amdhsa_kernel)", text)
        entry = next((each for each in metadata if re.search(rf"\.name: +{re.escape(name)}\s", each)), "")
        numbers = {key: int(value) for key, value in re.findall(r"\.(\w+): +(\d+)\s", entry)}
        descriptor = {key: int(value) for key, value in re.findall(r"(?m)\.amdhsa_(\w+) (\d+)\s*$", fields)}
        blocks: list[list[Instruction]] = [[]]
        labels = {}
        for line in body[0].splitlines() if body else ():
            line = " ".join(re.split(r";|//", line)[0].split())
            if line.endswith(":") and not line.startswith(".Ltmp"):
                blocks.append([])
                labels[line[:-1]] = len(blocks) - 1
            elif re.match(r"[a-z]+_\w+", line):
                blocks[-1].append(decode(line, cpu))
                if re.match(r"s_(c?branch|endpgm)", line):
                    blocks.append([])
        vgprs = max(numbers.get("vgpr_count", 1), descriptor.get("next_free_vgpr", 1))
        group = numbers.get("max_flat_workgroup_size", 256)
        kernels.append(Kernel(name, cpu, blocks, labels, descriptor, group, vgprs))
    return kernels
