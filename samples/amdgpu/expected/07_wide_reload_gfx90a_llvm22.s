	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	wide_reload             ; -- Begin function wide_reload
	.globl	wide_reload
	.p2align	8
	.type	wide_reload,@function
wide_reload:                            ; @wide_reload
	s_mov_b64 s[94:95], s[4:5]
; %bb.0:
	s_load_dword s33, s[4:5], 0x10
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_cmp_eq_u32 s33, 0
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	s_load_dwordx2 s[34:35], s[4:5], 0x8
	s_load_dwordx16 s[8:23], s[4:5], 0x40
                                        ; implicit-def: $vgpr9 : SGPR spill to VGPR lane
                                        ; implicit-def: $vgpr8 : SGPR spill to VGPR lane
	v_mov_b32_e32 v3, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s35
	v_writelane_b32 v8, s8, 0
	v_writelane_b32 v8, s9, 1
	v_mov_b32_e32 v9, s10
	v_mov_b32_e32 v10, s11
	v_mov_b32_e32 v11, s16
	v_mov_b32_e32 v12, s17
	v_mov_b32_e32 v13, s18
	v_mov_b32_e32 v14, s19
	v_mov_b32_e32 v15, s20
	v_mov_b32_e32 v16, s21
	v_mov_b32_e32 v17, s22
	v_mov_b32_e32 v18, s23
	s_load_dwordx16 s[8:23], s[4:5], 0x80
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v4, v0
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v8, s8, 12
	v_writelane_b32 v8, s9, 13
	v_mov_b32_e32 v19, s14
	v_mov_b32_e32 v20, s15
	v_mov_b32_e32 v21, s16
	v_mov_b32_e32 v22, s17
	v_mov_b32_e32 v23, s18
	v_mov_b32_e32 v24, s19
	v_mov_b32_e32 v25, s23
	s_load_dwordx16 s[8:23], s[4:5], 0xc0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v26, s8
	v_mov_b32_e32 v27, s9
	v_mov_b32_e32 v28, s10
	v_mov_b32_e32 v29, s11
	v_writelane_b32 v8, s12, 25
	v_writelane_b32 v8, s13, 26
	v_writelane_b32 v8, s14, 27
	v_mov_b32_e32 v30, s15
	v_mov_b32_e32 v31, s16
	s_load_dwordx16 s[8:23], s[4:5], 0x100
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v8, s12, 30
	v_mov_b32_e32 v32, s13
	v_mov_b32_e32 v33, s16
	v_mov_b32_e32 v34, s22
	v_mov_b32_e32 v35, s23
	s_load_dwordx16 s[8:23], s[4:5], 0x140
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v36, s10
	s_load_dwordx16 s[8:23], s[4:5], 0x180
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v37, s8
	v_mov_b32_e32 v38, s12
	v_mov_b32_e32 v39, s15
	v_mov_b32_e32 v40, s16
	s_load_dwordx16 s[8:23], s[4:5], 0x1c0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v41, s8
	v_mov_b32_e32 v42, s12
	v_writelane_b32 v8, s13, 42
	v_mov_b32_e32 v43, s14
	v_mov_b32_e32 v44, s15
	v_mov_b32_e32 v45, s16
	v_mov_b32_e32 v46, s17
	v_mov_b32_e32 v47, s18
	v_writelane_b32 v8, s19, 48
	v_writelane_b32 v8, s20, 49
	v_writelane_b32 v8, s21, 50
	v_writelane_b32 v8, s22, 51
	v_writelane_b32 v8, s23, 52
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_lshlrev_b64 v[6:7], 2, v[2:3]
	v_add_co_u32_e32 v6, vcc, s34, v6
	v_addc_co_u32_e32 v7, vcc, v1, v7, vcc
	global_load_dword v5, v[6:7], off
	v_readlane_b32 s0, v8, 0
	v_readlane_b32 s1, v8, 1
	s_mov_b64 s[36:37], s[0:1]
	s_add_i32 s33, s33, -1
	v_add_u32_e32 v2, 64, v2
	s_cmp_lg_u32 s33, 0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s0, v4, v5
	v_readlane_b32 s16, v8, 12
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s17, v8, 13
	v_xad_u32 v4, v4, s16, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v26, v5
	s_load_dwordx4 s[68:71], s[94:95], 0x100
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s4, v8, 30
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s68, v5
	s_load_dwordx4 s[0:3], s[94:95], 0x140
	v_lshrrev_b32_e32 v5, 3, v4
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s0, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v37, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v41, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s37, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s17, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v27, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s69, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s1, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[36:39], s[94:95], 0x180
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s37, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[40:43], s[94:95], 0x1c0
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s41, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v9, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx8 s[44:51], s[94:95], 0x80
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s46, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v28, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s70, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v36, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s38, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s42, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v10, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s47, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v29, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s71, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s3, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s39, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s43, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[52:55], s[94:95], 0x50
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, s52, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s20, v8, 25
	v_readlane_b32 s21, v8, 26
	v_readlane_b32 s58, v8, 27
	v_xad_u32 v4, v4, s48, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s20, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[74:75], s[58:59]
	v_xad_u32 v4, v4, s4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[56:59], s[94:95], 0x150
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s56, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v38, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v42, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s53, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s49, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s21, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v32, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s57, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx8 s[16:23], s[94:95], 0x190
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s17, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s5, v8, 42
	s_mov_b64 s[82:83], s[58:59]
	v_xad_u32 v4, v4, s5, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s54, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v19, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s74, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx16 s[36:51], s[94:95], 0x100
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s42, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s82, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s18, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v43, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s55, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v20, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v30, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s43, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s83, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v39, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v44, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v11, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v21, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v31, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v33, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx8 s[80:87], s[94:95], 0x160
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s80, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v40, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v45, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v12, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v22, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[76:79], s[94:95], 0xe0
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s77, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s45, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s81, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s21, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v46, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v13, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v23, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s78, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s46, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s82, v5
	s_load_dwordx8 s[20:27], s[94:95], 0x1a0
	v_lshrrev_b32_e32 v5, 3, v4
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s22, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v47, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v14, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v24, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s79, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s47, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s83, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s23, v5
	v_readlane_b32 s11, v8, 48
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s11, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v15, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[64:67], s[94:95], 0xb0
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s64, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[0:3], s[94:95], 0xf0
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s0, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s48, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s84, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s24, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s16, v8, 49
	v_xad_u32 v4, v4, s16, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v16, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s65, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s1, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s49, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s85, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_load_dwordx4 s[12:15], s[94:95], 0x1b0
	s_waitcnt lgkmcnt(0)
	v_xad_u32 v4, v4, s13, v5
	v_readlane_b32 s17, v8, 50
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s17, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v17, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s66, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s2, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v34, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s86, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s14, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s50, v8, 51
	v_xad_u32 v4, v4, s50, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v18, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v25, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s3, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, v35, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s87, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s15, v5
	v_readlane_b32 s51, v8, 52
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s51, v5
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	s_load_dwordx2 s[0:1], s[94:95], 0x0
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt lgkmcnt(0)
	global_store_dword v0, v4, s[0:1]
	s_endpgm
.LBB0_4:
	v_mov_b32_e32 v4, v0
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dword v0, v4, s[0:1]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel wide_reload
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 512
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 48
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 48
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.size	wide_reload, .Lfunc_end0-wide_reload
                                        ; -- End function
	.set wide_reload.num_vgpr, 48
	.set wide_reload.num_agpr, 0
	.set wide_reload.numbered_sgpr, 96
	.set wide_reload.num_named_barrier, 0
	.set wide_reload.private_seg_size, 0
	.set wide_reload.uses_vcc, 1
	.set wide_reload.uses_flat_scratch, 0
	.set wide_reload.has_dyn_sized_stack, 0
	.set wide_reload.has_recursion, 0
	.set wide_reload.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2152
; TotalNumSgprs: 100
; NumVgprs: 48
; NumAgprs: 0
; TotalNumVgprs: 48
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 100
; NumVGPRsForWavesPerEU: 48
; AccumOffset: 48
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 11
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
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
  - .agpr_count:     0
    .args:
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
      - .offset:         64
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         128
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         192
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         256
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         320
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         384
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
      - .offset:         448
        .size:           64
        .type_name:      u16v
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 64
    .kernarg_segment_size: 512
    .language:       OpenCL C
    .language_version:
      - 2
      - 0
    .max_flat_workgroup_size: 64
    .name:           wide_reload
    .private_segment_fixed_size: 0
    .reqd_workgroup_size:
      - 64
      - 1
      - 1
    .sgpr_count:     100
    .sgpr_spill_count: 14
    .symbol:         wide_reload.kd
    .uses_dynamic_stack: false
    .vgpr_count:     48
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
