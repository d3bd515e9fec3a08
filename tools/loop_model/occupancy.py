"""How many waves of a kernel a SIMD holds, by VGPRs, LDS in whole blocks, and whole work-groups."""

from tools.loop_model.kernels import Kernel


def resident_waves(kernel: Kernel, launch: dict[str, int]) -> tuple[int, int]:
    """Waves on one SIMD, and how many of them belong to one work-group."""
    if kernel.is_gfx1250:
        size, granule, most, lds, block = 1024, 16, 16, 320 * 1024, 2048
    elif kernel.cpu.startswith("gfx101"):
        size, granule = (1024, 8) if kernel.wave_size == 32 else (512, 4)
        most, lds, block = 20, 128 * 1024, 512
    elif kernel.is_rdna:
        is_large = kernel.cpu in {"gfx1100", "gfx1101", "gfx1151", "gfx1200", "gfx1201"}
        size, granule = (1536, 24) if is_large else (1024, 16)
        size, granule = (size, granule) if kernel.wave_size == 32 else (size // 2, granule // 2)
        most, lds, block = 16, 128 * 1024, 1024
    else:
        size, granule, most = (512, 8, 8) if kernel.cpu in {"gfx90a", "gfx942", "gfx950"} else (256, 4, 10)
        lds, block = (160 * 1024, 1280) if kernel.cpu == "gfx950" else (64 * 1024, 512)
    by_registers = min(most, size // (-(-kernel.vgprs // granule) * granule))
    in_group = launch.get("num_warps", -(-kernel.group_size // kernel.wave_size))
    groups = 4 * by_registers // in_group
    if used := kernel.descriptor.get("group_segment_fixed_size", 0) + launch.get("shared_bytes", 0):
        groups = min(groups, lds // (-(-used // block) * block))
    return max(1, groups * in_group // 4), max(1, in_group // 4)
