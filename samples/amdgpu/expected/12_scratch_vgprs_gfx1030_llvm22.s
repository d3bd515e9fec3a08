	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	scratch_vgprs           ; -- Begin function scratch_vgprs
	.globl	scratch_vgprs
	.p2align	8
	.type	scratch_vgprs,@function
scratch_vgprs:                          ; @scratch_vgprs
; %bb.0:
	s_mov_b64 s[8:9], s[0:1]
	s_clause 0x1
	s_load_dword s6, s[4:5], 0x10
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v10, v0
	s_add_u32 s8, s8, s7
	s_addc_u32 s9, s9, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_eq_u32 s6, 0
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	s_load_dwordx2 s[2:3], s[4:5], 0x8
	v_mov_b32_e32 v1, v10
	v_mov_b32_e32 v2, 0
	v_add_nc_u32_e32 v0, 0x469d, v10
	v_xor_b32_e32 v13, v10, v0
	v_add_nc_u32_e32 v0, 0x42b5, v10
	v_xor_b32_e32 v14, v10, v0
	v_add_nc_u32_e32 v0, 0x3ecd, v10
	v_xor_b32_e32 v15, v10, v0
	v_add_nc_u32_e32 v0, 0x3ae5, v10
	v_xor_b32_e32 v16, v10, v0
	v_add_nc_u32_e32 v0, 0x36fd, v10
	v_xor_b32_e32 v17, v10, v0
	v_add_nc_u32_e32 v0, 0x3315, v10
	v_xor_b32_e32 v18, v10, v0
	v_add_nc_u32_e32 v0, 0x2f2d, v10
	v_xor_b32_e32 v19, v10, v0
	v_add_nc_u32_e32 v0, 0x2b45, v10
	v_xor_b32_e32 v20, v10, v0
	v_add_nc_u32_e32 v0, 0x275d, v10
	v_xor_b32_e32 v21, v10, v0
	v_add_nc_u32_e32 v0, 0x2375, v10
	v_xor_b32_e32 v22, v10, v0
	v_add_nc_u32_e32 v0, 0x1f8d, v10
	v_xor_b32_e32 v23, v10, v0
	v_add_nc_u32_e32 v0, 0x1ba5, v10
	v_xor_b32_e32 v3, v10, v0
	v_add_nc_u32_e32 v0, 0x17bd, v10
	v_xor_b32_e32 v4, v10, v0
	v_add_nc_u32_e32 v0, 0x13d5, v10
	v_xor_b32_e32 v5, v10, v0
	v_add_nc_u32_e32 v0, 0xfed, v10
	v_xor_b32_e32 v6, v10, v0
	v_add_nc_u32_e32 v0, 0xc05, v10
	v_xor_b32_e32 v7, v10, v0
	v_add_nc_u32_e32 v0, 0x81d, v10
	v_xor_b32_e32 v8, v10, v0
	v_add_nc_u32_e32 v0, 0x435, v10
	v_xor_b32_e32 v9, v10, v0
	v_mov_b32_e32 v0, v10
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_lshlrev_b64 v[11:12], 2, v[1:2]
	v_add_nc_u32_e32 v1, 64, v1
	s_add_i32 s6, s6, -1
	s_cmp_lg_u32 s6, 0
	s_waitcnt lgkmcnt(0)
	v_add_co_u32 v11, vcc_lo, s2, v11
	v_add_co_ci_u32_e64 v12, null, s3, v12, vcc_lo
	global_load_dword v11, v[11:12], off
	v_add_nc_u32_e32 v12, 0x4d, v10
	v_xor_b32_e32 v12, v10, v12
	s_waitcnt vmcnt(0)
	v_add_nc_u32_e32 v0, v11, v0
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x4a85, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v9, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v8, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v7, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v6, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v5, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v4, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v3, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v23, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v22, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v21, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v20, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v19, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v18, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v17, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v16, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v15, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v14, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v13, v0, v11
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x4e6d, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x5255, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x563d, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x5a25, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x5e0d, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x61f5, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x65dd, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	v_add_nc_u32_e32 v12, 0x69c5, v10
	v_xor_b32_e32 v12, v10, v12
	v_lshrrev_b32_e32 v11, 3, v0
	v_xad_u32 v0, v12, v0, v11
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	v_lshlrev_b32_e32 v1, 2, v10
	global_store_dword v1, v0, s[0:1]
	s_endpgm
.LBB0_4:
	v_mov_b32_e32 v0, v10
	v_lshlrev_b32_e32 v1, 2, v10
	global_store_dword v1, v0, s[0:1]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel scratch_vgprs
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 10
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	scratch_vgprs, .Lfunc_end0-scratch_vgprs
                                        ; -- End function
	.set scratch_vgprs.num_vgpr, 24
	.set scratch_vgprs.num_agpr, 0
	.set scratch_vgprs.numbered_sgpr, 10
	.set scratch_vgprs.num_named_barrier, 0
	.set scratch_vgprs.private_seg_size, 0
	.set scratch_vgprs.uses_vcc, 1
	.set scratch_vgprs.uses_flat_scratch, 0
	.set scratch_vgprs.has_dyn_sized_stack, 0
	.set scratch_vgprs.has_recursion, 0
	.set scratch_vgprs.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 836
; TotalNumSgprs: 12
; NumVgprs: 24
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 24
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .actual_access:  write_only
        .address_space:  global
        .is_restrict:    true
        .offset:         0
        .size:           8
        .type_name:      'u32*'
        .value_kind:     global_buffer
      - .actual_access:  read_only
        .address_space:  global
        .is_const:       true
        .is_restrict:    true
        .offset:         8
        .size:           8
        .type_name:      'u32*'
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .type_name:      u32
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .language:       OpenCL C
    .language_version:
      - 2
      - 0
    .max_flat_workgroup_size: 64
    .name:           scratch_vgprs
    .private_segment_fixed_size: 0
    .reqd_workgroup_size:
      - 64
      - 1
      - 1
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         scratch_vgprs.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
