# Builds some of the samples from their sources, through regmend.mk. After `make setup all` in the checkout:
#
#   mkdir build/samples && make -j -C build/samples -f ../../samples/Makefile
#
# In a project of your own, `include regmend.mk` finds the installed rules and the installed regmend.

SAMPLES := $(dir $(lastword $(MAKEFILE_LIST)))
vpath %.ll $(SAMPLES)ptx/src $(SAMPLES)amdgpu/src
vpath %.cu $(SAMPLES)ptx/src
vpath %.cl $(SAMPLES)amdgpu/src
vpath %.s $(SAMPLES)aie

REGMEND ?= $(SAMPLES)../build/regmend
LLC := llc-22
CLANG := clang-22
LLD := ld.lld-22
NVCC := $(firstword $(shell command -v nvcc) $(wildcard $(SAMPLES)../.tools/nvcc/bin/nvcc) nvcc)
PTXAS := $(SAMPLES)../.tools/ptxas-13.0/ptxas
CLFLAGS := -O3 -nogpulib -cl-std=CL2.0 -cl-no-stdinc

include $(SAMPLES)../share/regmend.mk

KERNELS := 14_bias_copy_late.cubin 15_cuda_pairs.cubin many_args.hsaco f16_glue.hsaco 2_dot_aie2.mended.s

.PHONY: all clean
all: $(KERNELS)

14_bias_copy_late.cubin: LLCFLAGS := -mattr=+ptx87
%.hsaco: AMDGPU_ARCH := gfx906
f16_glue.hsaco: LLCFLAGS := -O3
%.mended.s: AIE_ARCH := aie2

clean:
	rm -f $(foreach stem,$(basename $(KERNELS)),$(addprefix $(stem),.ptx .ptx.d .amdgcn .amdgcn.d)) $(KERNELS) *.part
