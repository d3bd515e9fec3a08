	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.text
	.protected	spill_row               ; -- Begin function spill_row
	.globl	spill_row
	.p2align	8
	.type	spill_row,@function
spill_row:                              ; @spill_row
; %bb.0:
	s_load_b256 s[4:11], s[0:1], 0x0
	v_lshlrev_b32_e32 v1, 2, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0x7ff
	s_add_i32 s3, s8, 1
	s_lshl_b32 s0, s0, 2
	s_add_i32 s11, s8, 4
	s_add_i32 s2, s0, 4
	v_add_co_u32 v5, s0, s6, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v7, null, s7, 0, s0
	scratch_store_b32 off, v0, s2 dlc
	s_waitcnt_vscnt null, 0x0
	s_clause 0xf
	global_load_b32 v89, v1, s[6:7]
	global_load_b32 v87, v1, s[6:7] offset:256
	global_load_b32 v86, v1, s[6:7] offset:512
	global_load_b32 v85, v1, s[6:7] offset:768
	global_load_b32 v84, v1, s[6:7] offset:1024
	global_load_b32 v83, v1, s[6:7] offset:1280
	global_load_b32 v82, v1, s[6:7] offset:1536
	global_load_b32 v81, v1, s[6:7] offset:1792
	global_load_b32 v79, v1, s[6:7] offset:2048
	global_load_b32 v77, v1, s[6:7] offset:2304
	global_load_b32 v75, v1, s[6:7] offset:2560
	global_load_b32 v73, v1, s[6:7] offset:2816
	global_load_b32 v71, v1, s[6:7] offset:3072
	global_load_b32 v69, v1, s[6:7] offset:3328
	global_load_b32 v67, v1, s[6:7] offset:3584
	global_load_b32 v65, v1, s[6:7] offset:3840
	v_add_co_u32 v1, vcc_lo, 0x1000, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v2, null, 0, v7, vcc_lo
	v_add_co_u32 v3, vcc_lo, v5, 0x2000
	v_add_co_ci_u32_e64 v4, null, 0, v7, vcc_lo
	s_clause 0xf
	global_load_b32 v80, v[3:4], off offset:-4096
	global_load_b32 v78, v[1:2], off offset:256
	global_load_b32 v76, v[1:2], off offset:512
	global_load_b32 v74, v[1:2], off offset:768
	global_load_b32 v72, v[1:2], off offset:1024
	global_load_b32 v70, v[1:2], off offset:1280
	global_load_b32 v68, v[1:2], off offset:1536
	global_load_b32 v66, v[1:2], off offset:1792
	global_load_b32 v64, v[1:2], off offset:2048
	global_load_b32 v63, v[1:2], off offset:2304
	global_load_b32 v62, v[1:2], off offset:2560
	global_load_b32 v61, v[1:2], off offset:2816
	global_load_b32 v60, v[1:2], off offset:3072
	global_load_b32 v58, v[1:2], off offset:3328
	global_load_b32 v56, v[1:2], off offset:3584
	global_load_b32 v54, v[1:2], off offset:3840
	v_add_co_u32 v1, vcc_lo, 0x2000, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v2, null, 0, v7, vcc_lo
	s_clause 0xf
	global_load_b32 v59, v[3:4], off
	global_load_b32 v57, v[1:2], off offset:256
	global_load_b32 v55, v[1:2], off offset:512
	global_load_b32 v53, v[1:2], off offset:768
	global_load_b32 v52, v[1:2], off offset:1024
	global_load_b32 v51, v[1:2], off offset:1280
	global_load_b32 v50, v[1:2], off offset:1536
	global_load_b32 v49, v[1:2], off offset:1792
	global_load_b32 v48, v[1:2], off offset:2048
	global_load_b32 v46, v[1:2], off offset:2304
	global_load_b32 v44, v[1:2], off offset:2560
	global_load_b32 v42, v[1:2], off offset:2816
	global_load_b32 v40, v[1:2], off offset:3072
	global_load_b32 v38, v[1:2], off offset:3328
	global_load_b32 v36, v[1:2], off offset:3584
	global_load_b32 v34, v[1:2], off offset:3840
	v_add_co_u32 v1, vcc_lo, 0x3000, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v2, null, 0, v7, vcc_lo
	v_add_co_u32 v3, vcc_lo, v5, 0x4000
	v_add_co_ci_u32_e64 v4, null, 0, v7, vcc_lo
	s_clause 0xf
	global_load_b32 v47, v[3:4], off offset:-4096
	global_load_b32 v45, v[1:2], off offset:256
	global_load_b32 v43, v[1:2], off offset:512
	global_load_b32 v41, v[1:2], off offset:768
	global_load_b32 v39, v[1:2], off offset:1024
	global_load_b32 v37, v[1:2], off offset:1280
	global_load_b32 v35, v[1:2], off offset:1536
	global_load_b32 v33, v[1:2], off offset:1792
	global_load_b32 v32, v[1:2], off offset:2048
	global_load_b32 v31, v[1:2], off offset:2304
	global_load_b32 v30, v[1:2], off offset:2560
	global_load_b32 v29, v[1:2], off offset:2816
	global_load_b32 v28, v[1:2], off offset:3072
	global_load_b32 v26, v[1:2], off offset:3328
	global_load_b32 v24, v[1:2], off offset:3584
	global_load_b32 v22, v[1:2], off offset:3840
	v_add_co_u32 v1, vcc_lo, 0x4000, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v2, null, 0, v7, vcc_lo
	s_clause 0xf
	global_load_b32 v27, v[3:4], off
	global_load_b32 v25, v[1:2], off offset:256
	global_load_b32 v23, v[1:2], off offset:512
	global_load_b32 v21, v[1:2], off offset:768
	global_load_b32 v20, v[1:2], off offset:1024
	global_load_b32 v19, v[1:2], off offset:1280
	global_load_b32 v18, v[1:2], off offset:1536
	global_load_b32 v17, v[1:2], off offset:1792
	global_load_b32 v16, v[1:2], off offset:2048
	global_load_b32 v15, v[1:2], off offset:2304
	global_load_b32 v14, v[1:2], off offset:2560
	global_load_b32 v13, v[1:2], off offset:2816
	global_load_b32 v12, v[1:2], off offset:3072
	global_load_b32 v10, v[1:2], off offset:3328
	global_load_b32 v8, v[1:2], off offset:3584
	global_load_b32 v6, v[1:2], off offset:3840
	v_add_co_u32 v90, vcc_lo, 0x5000, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v91, null, 0, v7, vcc_lo
	s_clause 0x8
	global_load_b32 v11, v[90:91], off
	global_load_b32 v9, v[90:91], off offset:256
	global_load_b32 v7, v[90:91], off offset:512
	global_load_b32 v5, v[90:91], off offset:768
	global_load_b32 v4, v[90:91], off offset:1024
	global_load_b32 v3, v[90:91], off offset:1280
	global_load_b32 v2, v[90:91], off offset:1536
	global_load_b32 v1, v[90:91], off offset:1792
	global_load_b32 v88, v[90:91], off offset:2048
	s_mov_b32 s0, 0
	s_add_i32 s6, s8, 2
	s_add_i32 s7, s8, 3
	s_add_i32 s12, s8, 5
	s_add_i32 s13, s8, 6
	s_add_i32 s14, s8, 7
	s_add_i32 s15, s8, 8
	s_add_i32 s16, s8, 9
	s_add_i32 s17, s8, 10
	s_add_i32 s18, s8, 11
	s_add_i32 s19, s8, 12
	s_add_i32 s20, s8, 13
	s_add_i32 s21, s8, 14
	s_add_i32 s22, s8, 15
	s_add_i32 s23, s8, 16
	s_add_i32 s24, s8, 17
	s_add_i32 s25, s8, 18
	s_add_i32 s26, s8, 19
	s_add_i32 s27, s8, 20
	s_add_i32 s28, s8, 21
	s_add_i32 s29, s8, 22
	s_add_i32 s30, s8, 23
	s_add_i32 s37, s8, 24
	s_add_i32 s38, s8, 25
	s_add_i32 s31, s8, 26
	s_add_i32 s33, s8, 27
	s_add_i32 s34, s8, 28
	s_add_i32 s35, s8, 29
	s_add_i32 s32, s9, 1
	s_mov_b32 s9, s8
.LBB0_1:                                ; =>This Inner Loop Header: Depth=1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mul_i32 s1, s9, s9
	s_add_i32 s9, s0, s1
	s_mul_i32 s1, s3, s3
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s3, s0, s1
	s_mul_i32 s1, s6, s6
	s_add_i32 s6, s0, s1
	s_mul_i32 s1, s7, s7
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s7, s0, s1
	s_mul_i32 s1, s11, s11
	s_add_i32 s11, s0, s1
	s_mul_i32 s1, s12, s12
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s12, s0, s1
	s_mul_i32 s1, s13, s13
	s_add_i32 s13, s0, s1
	s_mul_i32 s1, s14, s14
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s14, s0, s1
	s_mul_i32 s1, s15, s15
	s_add_i32 s15, s0, s1
	s_mul_i32 s1, s16, s16
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s16, s0, s1
	s_mul_i32 s1, s17, s17
	s_add_i32 s17, s0, s1
	s_mul_i32 s1, s18, s18
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s18, s0, s1
	s_mul_i32 s1, s19, s19
	s_add_i32 s19, s0, s1
	s_mul_i32 s1, s20, s20
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s20, s0, s1
	s_mul_i32 s1, s21, s21
	s_add_i32 s21, s0, s1
	s_mul_i32 s1, s22, s22
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s22, s0, s1
	s_mul_i32 s1, s23, s23
	s_add_i32 s23, s0, s1
	s_mul_i32 s1, s24, s24
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s24, s0, s1
	s_mul_i32 s1, s25, s25
	s_add_i32 s25, s0, s1
	s_mul_i32 s1, s26, s26
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s26, s0, s1
	s_mul_i32 s1, s27, s27
	s_add_i32 s27, s0, s1
	s_mul_i32 s1, s28, s28
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s28, s0, s1
	s_mul_i32 s1, s29, s29
	s_add_i32 s29, s0, s1
	s_mul_i32 s1, s30, s30
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s30, s0, s1
	s_mul_i32 s1, s37, s37
	s_add_i32 s37, s0, s1
	s_mul_i32 s1, s38, s38
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s38, s0, s1
	s_mul_i32 s1, s31, s31
	s_add_i32 s31, s0, s1
	s_mul_i32 s1, s33, s33
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s33, s0, s1
	s_mul_i32 s1, s34, s34
	s_add_i32 s34, s0, s1
	s_mul_i32 s1, s35, s35
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s35, s0, s1
	s_add_i32 s0, s0, 1
	s_cmp_lg_u32 s32, s0
	s_cbranch_scc1 .LBB0_1
; %bb.2:
	s_mov_b32 s0, exec_lo
	s_mov_b32 exec_lo, 0x3fffffff
	scratch_store_b32 off, v90, off
	v_writelane_b32 v90, s9, 0
	s_waitcnt vmcnt(0)
	v_writelane_b32 v90, s35, 1
	v_writelane_b32 v90, s34, 2
	v_writelane_b32 v90, s33, 3
	v_writelane_b32 v90, s31, 4
	v_writelane_b32 v90, s38, 5
	v_writelane_b32 v90, s37, 6
	v_writelane_b32 v90, s30, 7
	v_writelane_b32 v90, s29, 8
	v_writelane_b32 v90, s28, 9
	v_writelane_b32 v90, s27, 10
	v_writelane_b32 v90, s26, 11
	v_writelane_b32 v90, s25, 12
	v_writelane_b32 v90, s24, 13
	v_writelane_b32 v90, s23, 14
	v_writelane_b32 v90, s22, 15
	v_writelane_b32 v90, s21, 16
	v_writelane_b32 v90, s20, 17
	v_writelane_b32 v90, s19, 18
	v_writelane_b32 v90, s18, 19
	v_writelane_b32 v90, s17, 20
	v_writelane_b32 v90, s16, 21
	v_writelane_b32 v90, s15, 22
	v_writelane_b32 v90, s14, 23
	v_writelane_b32 v90, s13, 24
	v_writelane_b32 v90, s12, 25
	v_writelane_b32 v90, s11, 26
	v_writelane_b32 v90, s7, 27
	v_writelane_b32 v90, s6, 28
	v_writelane_b32 v90, s3, 29
	s_mov_b32 s1, 0x2004
	scratch_store_b32 off, v90, s1
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s0
	v_cmp_gt_u32_e32 vcc_lo, s10, v0
	s_mov_b32 s0, exec_lo
	s_mov_b32 s1, exec_lo
	s_mov_b32 exec_lo, 0x400
	s_waitcnt vmcnt(0)
	scratch_store_b32 off, v90, off
	v_writelane_b32 v90, s0, 10
	s_mov_b32 s3, 0x2024
	scratch_store_b32 off, v90, s3
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s1
	s_and_b32 s0, s0, vcc_lo
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 exec_lo, s0
	s_cbranch_execz .LBB0_6
; %bb.3:
	s_mov_b32 s31, exec_lo
	s_mov_b32 exec_lo, 0x1ff
	s_waitcnt vmcnt(0)
	scratch_store_b32 off, v90, off
	v_writelane_b32 v90, s2, 8
	s_mov_b32 s24, s8
	s_xor_b32 s37, s8, 1
	s_xor_b32 s38, s8, 2
	s_xor_b32 s39, s8, 3
	s_xor_b32 s40, s8, 4
	s_xor_b32 s41, s8, 5
	s_xor_b32 s42, s8, 6
	s_xor_b32 s43, s8, 7
	s_xor_b32 s44, s8, 8
	s_xor_b32 s45, s8, 9
	s_xor_b32 s46, s8, 10
	s_xor_b32 s47, s8, 11
	s_xor_b32 s48, s8, 12
	s_xor_b32 s49, s8, 13
	s_xor_b32 s50, s8, 14
	s_xor_b32 s51, s8, 15
	s_xor_b32 s52, s8, 16
	s_xor_b32 s53, s8, 17
	s_xor_b32 s54, s8, 18
	s_xor_b32 s55, s8, 19
	s_xor_b32 s56, s8, 20
	s_xor_b32 s57, s8, 21
	s_xor_b32 s58, s8, 22
	s_xor_b32 s59, s8, 23
	s_xor_b32 s60, s8, 24
	s_xor_b32 s61, s8, 25
	s_xor_b32 s62, s8, 26
	s_xor_b32 s63, s8, 27
	s_xor_b32 s64, s8, 28
	s_xor_b32 s65, s8, 29
	s_xor_b32 s66, s8, 30
	s_xor_b32 s67, s8, 31
	s_xor_b32 s68, s8, 32
	s_xor_b32 s69, s8, 33
	s_xor_b32 s70, s8, 34
	s_xor_b32 s71, s8, 35
	s_xor_b32 s72, s8, 36
	s_xor_b32 s73, s8, 37
	s_xor_b32 s74, s8, 38
	s_xor_b32 s75, s8, 39
	s_xor_b32 s76, s8, 40
	s_xor_b32 s77, s8, 41
	s_xor_b32 s78, s8, 42
	s_xor_b32 s79, s8, 43
	s_xor_b32 s80, s8, 44
	s_xor_b32 s81, s8, 45
	s_xor_b32 s82, s8, 46
	s_xor_b32 s83, s8, 47
	s_xor_b32 s84, s8, 48
	s_xor_b32 s85, s8, 49
	s_xor_b32 s86, s8, 50
	s_xor_b32 s87, s8, 51
	s_xor_b32 s88, s8, 52
	s_xor_b32 s89, s8, 53
	s_xor_b32 s90, s8, 54
	s_xor_b32 s91, s8, 55
	s_xor_b32 s92, s8, 56
	s_xor_b32 s93, s8, 57
	s_xor_b32 s94, s8, 58
	s_xor_b32 s95, s8, 59
	s_xor_b32 s96, s8, 60
	s_xor_b32 s97, s8, 61
	s_xor_b32 s98, s8, 62
	s_xor_b32 s99, s8, 63
	s_xor_b32 s100, s8, 64
	s_xor_b32 s101, s8, 0x41
	s_xor_b32 s102, s8, 0x42
	s_xor_b32 s103, s8, 0x43
	s_xor_b32 s104, s8, 0x44
	s_xor_b32 vcc_lo, s8, 0x45
	s_xor_b32 vcc_hi, s8, 0x46
	s_mov_b64 s[20:21], s[4:5]
	s_xor_b32 s7, s8, 0x47
	s_xor_b32 s6, s8, 0x48
	s_xor_b32 s5, s8, 0x49
	s_xor_b32 s0, s8, 0x4a
	s_xor_b32 s1, s8, 0x4b
	s_xor_b32 s4, s8, 0x4c
	s_xor_b32 s2, s8, 0x4d
	s_xor_b32 s3, s8, 0x4e
	s_xor_b32 s8, s8, 0x4f
	s_xor_b32 s9, s24, 0x50
	s_xor_b32 s10, s24, 0x51
	s_xor_b32 s11, s24, 0x52
	s_xor_b32 s12, s24, 0x53
	s_xor_b32 s13, s24, 0x54
	s_xor_b32 s14, s24, 0x55
	s_xor_b32 s15, s24, 0x56
	s_xor_b32 s16, s24, 0x57
	s_xor_b32 s17, s24, 0x58
	s_xor_b32 s18, s24, 0x59
	s_xor_b32 s19, s24, 0x5a
	s_xor_b32 s29, s24, 0x5b
	s_xor_b32 s30, s24, 0x5c
	v_writelane_b32 v90, s20, 0
	v_writelane_b32 v90, s21, 1
	v_writelane_b32 v90, s22, 2
	v_writelane_b32 v90, s23, 3
	v_writelane_b32 v90, s24, 4
	v_writelane_b32 v90, s25, 5
	v_writelane_b32 v90, s26, 6
	v_writelane_b32 v90, s27, 7
	s_mov_b32 s33, 0x2024
	scratch_store_b32 off, v90, s33
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s31
	s_xor_b32 s31, s24, 0x5d
	s_xor_b32 s33, s24, 0x5e
	s_xor_b32 s34, s24, 0x5f
	s_xor_b32 s35, s24, 0x60
	s_xor_b32 s36, s24, 0x61
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v90, v87, v89
	v_mul_lo_u32 v91, v86, v87
	v_mul_lo_u32 v92, v85, v86
	v_mul_lo_u32 v93, v84, v85
	v_mul_lo_u32 v94, v83, v84
	v_mul_lo_u32 v95, v82, v83
	s_xor_b32 s27, s24, 0x62
	s_mov_b32 s20, exec_lo
	s_mov_b32 exec_lo, 0x200
	scratch_store_b32 off, v0, off
	v_writelane_b32 v0, s32, 9
	s_mov_b32 s21, 0x2024
	scratch_store_b32 off, v0, s21
	scratch_load_b32 v0, off, off
	s_mov_b32 exec_lo, s20
.LBB0_4:                                ; =>This Inner Loop Header: Depth=1
	v_add_nc_u32_e32 v90, v87, v90
	v_add_nc_u32_e32 v91, v86, v91
	v_add_nc_u32_e32 v92, v85, v92
	v_add_nc_u32_e32 v93, v84, v93
	v_add_nc_u32_e32 v94, v83, v94
	v_xor_b32_e32 v89, v89, v90
	v_xor_b32_e32 v87, v87, v91
	v_add_nc_u32_e32 v95, v82, v95
	s_mul_i32 s37, s38, s37
	v_xor_b32_e32 v86, v86, v92
	s_add_i32 s37, s37, 1
	v_xor_b32_e32 v85, v85, v93
	v_xor_b32_e32 v84, v84, v94
	v_xor_b32_e32 v83, v83, v95
	v_xad_u32 v89, s37, v89, v87
	s_mul_i32 s38, s39, s38
	s_mul_i32 s39, s40, s39
	s_mul_i32 s40, s41, s40
	s_mul_i32 s41, s42, s41
	s_mul_i32 s42, s43, s42
	s_mul_i32 s43, s44, s43
	s_mul_i32 s44, s45, s44
	s_mul_i32 s45, s46, s45
	s_mul_i32 s46, s47, s46
	s_mul_i32 s47, s48, s47
	s_mul_i32 s48, s49, s48
	s_mul_i32 s49, s50, s49
	s_mul_i32 s50, s51, s50
	s_mul_i32 s51, s52, s51
	s_mul_i32 s52, s53, s52
	s_mul_i32 s53, s54, s53
	s_mul_i32 s54, s55, s54
	s_mul_i32 s55, s56, s55
	s_mul_i32 s56, s57, s56
	s_mul_i32 s57, s58, s57
	s_mul_i32 s58, s59, s58
	s_mul_i32 s59, s60, s59
	s_mul_i32 s60, s61, s60
	s_mul_i32 s61, s62, s61
	s_mul_i32 s62, s63, s62
	s_mul_i32 s63, s64, s63
	s_mul_i32 s64, s65, s64
	s_mul_i32 s65, s66, s65
	s_mul_i32 s66, s67, s66
	s_mul_i32 s67, s68, s67
	s_mul_i32 s68, s69, s68
	s_mul_i32 s69, s70, s69
	s_mul_i32 s70, s71, s70
	s_mul_i32 s71, s72, s71
	s_mul_i32 s72, s73, s72
	s_mul_i32 s73, s74, s73
	s_mul_i32 s74, s75, s74
	s_mul_i32 s75, s76, s75
	s_mul_i32 s76, s77, s76
	s_mul_i32 s77, s78, s77
	s_mul_i32 s78, s79, s78
	s_mul_i32 s79, s80, s79
	s_mul_i32 s80, s81, s80
	s_mul_i32 s81, s82, s81
	s_mul_i32 s82, s83, s82
	s_mul_i32 s83, s84, s83
	s_mul_i32 s84, s85, s84
	s_mul_i32 s85, s86, s85
	s_mul_i32 s86, s87, s86
	s_mul_i32 s87, s88, s87
	s_mul_i32 s88, s89, s88
	s_mul_i32 s89, s90, s89
	s_mul_i32 s90, s91, s90
	s_mul_i32 s91, s92, s91
	s_mul_i32 s92, s93, s92
	s_mul_i32 s93, s94, s93
	s_mul_i32 s94, s95, s94
	s_mul_i32 s95, s96, s95
	s_mul_i32 s96, s97, s96
	s_mul_i32 s97, s98, s97
	s_mul_i32 s98, s99, s98
	s_mul_i32 s99, s100, s99
	s_mul_i32 s100, s101, s100
	s_mul_i32 s101, s102, s101
	s_mul_i32 s102, s103, s102
	s_mul_i32 s103, s104, s103
	s_mul_i32 s104, vcc_lo, s104
	s_mul_i32 vcc_lo, vcc_hi, vcc_lo
	s_mul_i32 vcc_hi, s7, vcc_hi
	s_mul_i32 s7, s6, s7
	s_mul_i32 s6, s5, s6
	s_mul_i32 s5, s0, s5
	s_mul_i32 s0, s1, s0
	s_mul_i32 s1, s4, s1
	s_mul_i32 s4, s2, s4
	s_mul_i32 s2, s3, s2
	s_mul_i32 s3, s8, s3
	s_mul_i32 s8, s9, s8
	s_mul_i32 s9, s10, s9
	s_mul_i32 s10, s11, s10
	s_mul_i32 s11, s12, s11
	s_mul_i32 s12, s13, s12
	s_mul_i32 s13, s14, s13
	s_mul_i32 s14, s15, s14
	s_mul_i32 s15, s16, s15
	s_mul_i32 s16, s17, s16
	s_mul_i32 s17, s18, s17
	s_mul_i32 s18, s19, s18
	s_add_i32 s38, s38, 1
	s_add_i32 s39, s39, 1
	s_add_i32 s40, s40, 1
	s_add_i32 s41, s41, 1
	s_add_i32 s42, s42, 1
	s_add_i32 s43, s43, 1
	s_add_i32 s44, s44, 1
	s_add_i32 s45, s45, 1
	s_add_i32 s46, s46, 1
	s_add_i32 s47, s47, 1
	s_add_i32 s48, s48, 1
	s_add_i32 s49, s49, 1
	s_add_i32 s50, s50, 1
	s_add_i32 s51, s51, 1
	s_add_i32 s52, s52, 1
	s_add_i32 s53, s53, 1
	s_add_i32 s54, s54, 1
	s_add_i32 s55, s55, 1
	s_add_i32 s56, s56, 1
	s_add_i32 s57, s57, 1
	s_add_i32 s58, s58, 1
	s_add_i32 s59, s59, 1
	s_add_i32 s60, s60, 1
	s_add_i32 s61, s61, 1
	s_add_i32 s62, s62, 1
	s_add_i32 s63, s63, 1
	s_add_i32 s64, s64, 1
	s_add_i32 s65, s65, 1
	s_add_i32 s66, s66, 1
	s_add_i32 s67, s67, 1
	s_add_i32 s68, s68, 1
	s_add_i32 s69, s69, 1
	s_add_i32 s70, s70, 1
	s_add_i32 s71, s71, 1
	s_add_i32 s72, s72, 1
	s_add_i32 s73, s73, 1
	s_add_i32 s74, s74, 1
	s_add_i32 s75, s75, 1
	s_add_i32 s76, s76, 1
	s_add_i32 s77, s77, 1
	s_add_i32 s78, s78, 1
	s_add_i32 s79, s79, 1
	s_add_i32 s80, s80, 1
	s_add_i32 s81, s81, 1
	s_add_i32 s82, s82, 1
	s_add_i32 s83, s83, 1
	s_add_i32 s84, s84, 1
	s_add_i32 s85, s85, 1
	s_add_i32 s86, s86, 1
	s_add_i32 s87, s87, 1
	s_add_i32 s88, s88, 1
	s_add_i32 s89, s89, 1
	s_add_i32 s90, s90, 1
	s_add_i32 s91, s91, 1
	s_add_i32 s92, s92, 1
	s_add_i32 s93, s93, 1
	s_add_i32 s94, s94, 1
	s_add_i32 s95, s95, 1
	s_add_i32 s96, s96, 1
	s_add_i32 s97, s97, 1
	s_add_i32 s98, s98, 1
	s_add_i32 s99, s99, 1
	s_add_i32 s100, s100, 1
	s_add_i32 s101, s101, 1
	s_add_i32 s102, s102, 1
	s_add_i32 s103, s103, 1
	s_add_i32 s104, s104, 1
	s_add_i32 vcc_lo, vcc_lo, 1
	s_add_i32 vcc_hi, vcc_hi, 1
	s_add_i32 s7, s7, 1
	s_add_i32 s6, s6, 1
	s_add_i32 s5, s5, 1
	s_add_i32 s0, s0, 1
	s_add_i32 s1, s1, 1
	s_add_i32 s4, s4, 1
	s_add_i32 s2, s2, 1
	s_add_i32 s3, s3, 1
	s_add_i32 s8, s8, 1
	s_add_i32 s9, s9, 1
	s_add_i32 s10, s10, 1
	s_add_i32 s11, s11, 1
	s_add_i32 s12, s12, 1
	s_add_i32 s13, s13, 1
	s_add_i32 s14, s14, 1
	s_add_i32 s15, s15, 1
	s_add_i32 s16, s16, 1
	s_add_i32 s17, s17, 1
	s_add_i32 s18, s18, 1
	s_mul_i32 s19, s29, s19
	s_mul_i32 s20, s30, s29
	s_mul_i32 s21, s31, s30
	s_mul_i32 s22, s33, s31
	s_mul_i32 s23, s34, s33
	s_mul_i32 s24, s35, s34
	s_mul_i32 s25, s36, s35
	s_mul_i32 s26, s27, s36
	s_mul_i32 s27, s37, s27
	v_xad_u32 v87, s38, v87, v86
	v_xad_u32 v86, s39, v86, v85
	v_xad_u32 v85, s40, v85, v84
	v_xad_u32 v84, s41, v84, v83
	v_xad_u32 v83, s42, v83, v82
	v_xad_u32 v82, s43, v82, v81
	v_xad_u32 v81, s44, v81, v79
	v_xad_u32 v79, s45, v79, v77
	v_xad_u32 v77, s46, v77, v75
	v_xad_u32 v75, s47, v75, v73
	v_xad_u32 v73, s48, v73, v71
	v_xad_u32 v71, s49, v71, v69
	v_xad_u32 v69, s50, v69, v67
	v_xad_u32 v67, s51, v67, v65
	v_xad_u32 v65, s52, v65, v80
	v_xad_u32 v80, s53, v80, v78
	v_xad_u32 v78, s54, v78, v76
	v_xad_u32 v76, s55, v76, v74
	v_xad_u32 v74, s56, v74, v72
	v_xad_u32 v72, s57, v72, v70
	v_xad_u32 v70, s58, v70, v68
	v_xad_u32 v68, s59, v68, v66
	v_xad_u32 v66, s60, v66, v64
	v_xad_u32 v64, s61, v64, v63
	v_xad_u32 v63, s62, v63, v62
	v_xad_u32 v62, s63, v62, v61
	v_xad_u32 v61, s64, v61, v60
	v_xad_u32 v60, s65, v60, v58
	v_xad_u32 v58, s66, v58, v56
	v_xad_u32 v56, s67, v56, v54
	v_xad_u32 v54, s68, v54, v59
	v_xad_u32 v59, s69, v59, v57
	v_xad_u32 v57, s70, v57, v55
	v_xad_u32 v55, s71, v55, v53
	v_xad_u32 v53, s72, v53, v52
	v_xad_u32 v52, s73, v52, v51
	v_xad_u32 v51, s74, v51, v50
	v_xad_u32 v50, s75, v50, v49
	v_xad_u32 v49, s76, v49, v48
	v_xad_u32 v48, s77, v48, v46
	v_xad_u32 v46, s78, v46, v44
	v_xad_u32 v44, s79, v44, v42
	v_xad_u32 v42, s80, v42, v40
	v_xad_u32 v40, s81, v40, v38
	v_xad_u32 v38, s82, v38, v36
	v_xad_u32 v36, s83, v36, v34
	v_xad_u32 v34, s84, v34, v47
	v_xad_u32 v47, s85, v47, v45
	v_xad_u32 v45, s86, v45, v43
	v_xad_u32 v43, s87, v43, v41
	v_xad_u32 v41, s88, v41, v39
	v_xad_u32 v39, s89, v39, v37
	v_xad_u32 v37, s90, v37, v35
	v_xad_u32 v35, s91, v35, v33
	v_xad_u32 v33, s92, v33, v32
	v_xad_u32 v32, s93, v32, v31
	v_xad_u32 v31, s94, v31, v30
	v_xad_u32 v30, s95, v30, v29
	v_xad_u32 v29, s96, v29, v28
	v_xad_u32 v28, s97, v28, v26
	v_xad_u32 v26, s98, v26, v24
	v_xad_u32 v24, s99, v24, v22
	v_xad_u32 v22, s100, v22, v27
	v_xad_u32 v27, s101, v27, v25
	v_xad_u32 v25, s102, v25, v23
	v_xad_u32 v23, s103, v23, v21
	v_xad_u32 v21, s104, v21, v20
	v_xad_u32 v20, vcc_lo, v20, v19
	v_xad_u32 v19, vcc_hi, v19, v18
	v_xad_u32 v18, s7, v18, v17
	v_xad_u32 v17, s6, v17, v16
	v_xad_u32 v16, s5, v16, v15
	v_xad_u32 v15, s0, v15, v14
	v_xad_u32 v14, s1, v14, v13
	v_xad_u32 v13, s4, v13, v12
	v_xad_u32 v12, s2, v12, v10
	v_xad_u32 v10, s3, v10, v8
	v_xad_u32 v8, s8, v8, v6
	v_xad_u32 v6, s9, v6, v11
	v_xad_u32 v11, s10, v11, v9
	v_xad_u32 v9, s11, v9, v7
	v_xad_u32 v7, s12, v7, v5
	v_xad_u32 v5, s13, v5, v4
	v_xad_u32 v4, s14, v4, v3
	v_xad_u32 v3, s15, v3, v2
	v_xad_u32 v2, s16, v2, v1
	v_xad_u32 v1, s17, v1, v88
	v_xad_u32 v88, s18, v88, v89
	s_add_i32 s32, s32, -1
	s_add_i32 s19, s19, 1
	s_add_i32 s29, s20, 1
	s_add_i32 s30, s21, 1
	s_add_i32 s31, s22, 1
	s_add_i32 s33, s23, 1
	s_add_i32 s34, s24, 1
	s_add_i32 s35, s25, 1
	s_add_i32 s36, s26, 1
	s_add_i32 s27, s27, 1
	s_cmp_lg_u32 s32, 0
	s_cbranch_scc1 .LBB0_4
; %bb.5:
	s_mov_b32 s0, exec_lo
	s_mov_b32 exec_lo, 0x303
	scratch_store_b32 off, v90, off
	s_mov_b32 s1, 0x2024
	scratch_load_b32 v90, off, s1
	s_waitcnt vmcnt(0)
	v_readlane_b32 s4, v90, 0
	v_readlane_b32 s5, v90, 1
	v_readlane_b32 s2, v90, 8
	v_readlane_b32 s32, v90, 9
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s0
.LBB0_6:
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s1, exec_lo
	s_mov_b32 exec_lo, 0x400
	s_waitcnt vmcnt(0)
	scratch_store_b32 off, v90, off
	s_mov_b32 s3, 0x2024
	scratch_load_b32 v90, off, s3
	s_waitcnt vmcnt(0)
	v_readlane_b32 s0, v90, 10
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s0
	s_mov_b32 s0, 0
	s_mov_b32 s1, exec_lo
	s_mov_b32 exec_lo, 0x3fffffff
	s_waitcnt vmcnt(0)
	scratch_store_b32 off, v90, off
	s_mov_b32 s36, 0x2004
	scratch_load_b32 v90, off, s36
	s_waitcnt vmcnt(0)
	v_readlane_b32 s3, v90, 29
	v_readlane_b32 s6, v90, 28
	v_readlane_b32 s7, v90, 27
	v_readlane_b32 s8, v90, 26
	v_readlane_b32 s9, v90, 25
	v_readlane_b32 s10, v90, 24
	v_readlane_b32 s11, v90, 23
	v_readlane_b32 s12, v90, 22
	v_readlane_b32 s13, v90, 21
	v_readlane_b32 s14, v90, 20
	v_readlane_b32 s15, v90, 19
	v_readlane_b32 s16, v90, 18
	v_readlane_b32 s17, v90, 17
	v_readlane_b32 s18, v90, 16
	v_readlane_b32 s19, v90, 15
	v_readlane_b32 s20, v90, 14
	v_readlane_b32 s21, v90, 13
	v_readlane_b32 s22, v90, 12
	v_readlane_b32 s23, v90, 11
	v_readlane_b32 s24, v90, 10
	s_mov_b32 s25, s28
	v_readlane_b32 s26, v90, 8
	v_readlane_b32 s27, v90, 7
	v_readlane_b32 s28, v90, 6
	v_readlane_b32 s29, v90, 5
	v_readlane_b32 s30, v90, 4
	v_readlane_b32 s31, v90, 3
	v_readlane_b32 s33, v90, 2
	v_readlane_b32 s34, v90, 1
	v_readlane_b32 s35, v90, 0
	scratch_load_b32 v90, off, off
	s_mov_b32 exec_lo, s1
.LBB0_7:                                ; =>This Inner Loop Header: Depth=1
	s_mul_i32 s1, s35, s35
	s_delay_alu instid0(SALU_CYCLE_1)
	s_add_i32 s35, s0, s1
	s_mul_i32 s1, s3, s3
	v_xad_u32 v89, v89, s35, v87
	s_add_i32 s3, s0, s1
	s_mul_i32 s1, s6, s6
	v_xad_u32 v87, v87, s3, v86
	s_add_i32 s6, s0, s1
	s_mul_i32 s1, s7, s7
	v_xad_u32 v86, v86, s6, v85
	s_add_i32 s7, s0, s1
	s_mul_i32 s1, s8, s8
	v_xad_u32 v85, v85, s7, v84
	s_add_i32 s8, s0, s1
	s_mul_i32 s1, s9, s9
	v_xad_u32 v84, v84, s8, v83
	s_add_i32 s9, s0, s1
	s_mul_i32 s1, s10, s10
	v_xad_u32 v83, v83, s9, v82
	s_add_i32 s10, s0, s1
	s_mul_i32 s1, s11, s11
	v_xad_u32 v82, v82, s10, v81
	s_add_i32 s11, s0, s1
	s_mul_i32 s1, s12, s12
	v_xad_u32 v81, v81, s11, v79
	s_add_i32 s12, s0, s1
	s_mul_i32 s1, s13, s13
	v_xad_u32 v79, v79, s12, v77
	s_add_i32 s13, s0, s1
	s_mul_i32 s1, s14, s14
	v_xad_u32 v77, v77, s13, v75
	s_add_i32 s14, s0, s1
	s_mul_i32 s1, s15, s15
	v_xad_u32 v75, v75, s14, v73
	s_add_i32 s15, s0, s1
	s_mul_i32 s1, s16, s16
	v_xad_u32 v73, v73, s15, v71
	s_add_i32 s16, s0, s1
	s_mul_i32 s1, s17, s17
	v_xad_u32 v71, v71, s16, v69
	s_add_i32 s17, s0, s1
	s_mul_i32 s1, s18, s18
	v_xad_u32 v69, v69, s17, v67
	s_add_i32 s18, s0, s1
	s_mul_i32 s1, s19, s19
	v_xad_u32 v67, v67, s18, v65
	s_add_i32 s19, s0, s1
	s_mul_i32 s1, s20, s20
	v_xad_u32 v65, v65, s19, v80
	s_add_i32 s20, s0, s1
	s_mul_i32 s1, s21, s21
	v_xad_u32 v80, v80, s20, v78
	s_add_i32 s21, s0, s1
	s_mul_i32 s1, s22, s22
	v_xad_u32 v78, v78, s21, v76
	s_add_i32 s22, s0, s1
	s_mul_i32 s1, s23, s23
	v_xad_u32 v76, v76, s22, v74
	s_add_i32 s23, s0, s1
	s_mul_i32 s1, s24, s24
	v_xad_u32 v74, v74, s23, v72
	s_add_i32 s24, s0, s1
	s_mul_i32 s1, s25, s25
	v_xad_u32 v72, v72, s24, v70
	s_add_i32 s25, s0, s1
	s_mul_i32 s1, s26, s26
	v_xad_u32 v70, v70, s25, v68
	s_add_i32 s26, s0, s1
	s_mul_i32 s1, s27, s27
	v_xad_u32 v68, v68, s26, v66
	s_add_i32 s27, s0, s1
	s_mul_i32 s1, s28, s28
	v_xad_u32 v66, v66, s27, v64
	s_add_i32 s28, s0, s1
	s_mul_i32 s1, s29, s29
	v_xad_u32 v64, v64, s28, v63
	s_add_i32 s29, s0, s1
	s_mul_i32 s1, s30, s30
	v_xad_u32 v63, v63, s29, v62
	s_add_i32 s30, s0, s1
	s_mul_i32 s1, s31, s31
	v_xad_u32 v62, v62, s30, v61
	s_add_i32 s31, s0, s1
	s_mul_i32 s1, s33, s33
	v_xad_u32 v61, v61, s31, v60
	s_add_i32 s33, s0, s1
	s_mul_i32 s1, s34, s34
	v_xad_u32 v60, v60, s33, v58
	s_add_i32 s34, s0, s1
	s_add_i32 s0, s0, 1
	v_xad_u32 v58, v58, s34, v56
	s_cmp_lg_u32 s32, s0
	s_cbranch_scc1 .LBB0_7
; %bb.8:
	v_mad_u32_u24 v91, v0, 3, v89
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[89:90], null, v91, 3, v[87:88]
	v_mad_u64_u32 v[90:91], null, v89, 3, v[86:87]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[86:87], null, v90, 3, v[85:86]
	v_mad_u64_u32 v[89:90], null, v86, 3, v[84:85]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[84:85], null, v89, 3, v[83:84]
	v_mad_u64_u32 v[85:86], null, v84, 3, v[82:83]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[82:83], null, v85, 3, v[81:82]
	v_mad_u64_u32 v[83:84], null, v82, 3, v[79:80]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[81:82], null, v83, 3, v[77:78]
	v_mad_u64_u32 v[82:83], null, v81, 3, v[75:76]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[83:84], null, v82, 3, v[73:74]
	v_mad_u64_u32 v[81:82], null, v83, 3, v[71:72]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[82:83], null, v81, 3, v[69:70]
	v_mad_u64_u32 v[83:84], null, v82, 3, v[67:68]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[81:82], null, v83, 3, v[65:66]
	v_mad_u64_u32 v[82:83], null, v81, 3, v[80:81]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[79:80], null, v82, 3, v[78:79]
	v_mad_u64_u32 v[77:78], null, v79, 3, v[76:77]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[75:76], null, v77, 3, v[74:75]
	v_mad_u64_u32 v[73:74], null, v75, 3, v[72:73]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[71:72], null, v73, 3, v[70:71]
	v_mad_u64_u32 v[69:70], null, v71, 3, v[68:69]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[67:68], null, v69, 3, v[66:67]
	v_mad_u64_u32 v[65:66], null, v67, 3, v[64:65]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[66:67], null, v65, 3, v[63:64]
	v_mad_u64_u32 v[63:64], null, v66, 3, v[62:63]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[64:65], null, v63, 3, v[61:62]
	v_mad_u64_u32 v[61:62], null, v64, 3, v[60:61]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[62:63], null, v61, 3, v[58:59]
	v_mad_u64_u32 v[60:61], null, v62, 3, v[56:57]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[61:62], null, v60, 3, v[54:55]
	v_mad_u64_u32 v[62:63], null, v61, 3, v[59:60]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[58:59], null, v62, 3, v[57:58]
	v_mad_u64_u32 v[56:57], null, v58, 3, v[55:56]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[54:55], null, v56, 3, v[53:54]
	v_mad_u64_u32 v[55:56], null, v54, 3, v[52:53]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[52:53], null, v55, 3, v[51:52]
	v_mad_u64_u32 v[53:54], null, v52, 3, v[50:51]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[50:51], null, v53, 3, v[49:50]
	v_mad_u64_u32 v[51:52], null, v50, 3, v[48:49]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[48:49], null, v51, 3, v[46:47]
	v_mad_u64_u32 v[49:50], null, v48, 3, v[44:45]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[50:51], null, v49, 3, v[42:43]
	v_mad_u64_u32 v[48:49], null, v50, 3, v[40:41]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[49:50], null, v48, 3, v[38:39]
	v_mad_u64_u32 v[50:51], null, v49, 3, v[36:37]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[48:49], null, v50, 3, v[34:35]
	v_mad_u64_u32 v[49:50], null, v48, 3, v[47:48]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[46:47], null, v49, 3, v[45:46]
	v_mad_u64_u32 v[44:45], null, v46, 3, v[43:44]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[42:43], null, v44, 3, v[41:42]
	v_mad_u64_u32 v[40:41], null, v42, 3, v[39:40]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[38:39], null, v40, 3, v[37:38]
	v_mad_u64_u32 v[36:37], null, v38, 3, v[35:36]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[34:35], null, v36, 3, v[33:34]
	v_mad_u64_u32 v[35:36], null, v34, 3, v[32:33]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[32:33], null, v35, 3, v[31:32]
	v_mad_u64_u32 v[33:34], null, v32, 3, v[30:31]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[30:31], null, v33, 3, v[29:30]
	v_mad_u64_u32 v[31:32], null, v30, 3, v[28:29]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[28:29], null, v31, 3, v[26:27]
	v_mad_u64_u32 v[29:30], null, v28, 3, v[24:25]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[30:31], null, v29, 3, v[22:23]
	v_mad_u64_u32 v[28:29], null, v30, 3, v[27:28]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[26:27], null, v28, 3, v[25:26]
	v_mad_u64_u32 v[24:25], null, v26, 3, v[23:24]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[22:23], null, v24, 3, v[21:22]
	v_mad_u64_u32 v[23:24], null, v22, 3, v[20:21]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[20:21], null, v23, 3, v[19:20]
	v_mad_u64_u32 v[21:22], null, v20, 3, v[18:19]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[18:19], null, v21, 3, v[17:18]
	v_mad_u64_u32 v[19:20], null, v18, 3, v[16:17]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[16:17], null, v19, 3, v[15:16]
	v_mad_u64_u32 v[17:18], null, v16, 3, v[14:15]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[14:15], null, v17, 3, v[13:14]
	v_mad_u64_u32 v[15:16], null, v14, 3, v[12:13]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[12:13], null, v15, 3, v[10:11]
	v_mad_u64_u32 v[13:14], null, v12, 3, v[8:9]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[14:15], null, v13, 3, v[6:7]
	v_mad_u64_u32 v[12:13], null, v14, 3, v[11:12]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[10:11], null, v12, 3, v[9:10]
	v_mad_u64_u32 v[8:9], null, v10, 3, v[7:8]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[6:7], null, v8, 3, v[5:6]
	v_mad_u64_u32 v[7:8], null, v6, 3, v[4:5]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[4:5], null, v7, 3, v[3:4]
	v_mad_u64_u32 v[5:6], null, v4, 3, v[2:3]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_u64_u32 v[2:3], null, v5, 3, v[1:2]
	v_lshl_add_u32 v1, v2, 1, v2
	scratch_load_b32 v2, off, s2 glc dlc
	s_waitcnt vmcnt(0)
	v_add3_u32 v1, v88, v1, v2
	global_store_b32 v0, v1, s[4:5]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel spill_row
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 8232
		.amdhsa_kernarg_size 28
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 96
		.amdhsa_next_free_sgpr 105
		.amdhsa_reserve_vcc 1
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
		.amdhsa_inst_pref_size 47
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
	.size	spill_row, .Lfunc_end0-spill_row
                                        ; -- End function
	.set spill_row.num_vgpr, 96
	.set spill_row.num_agpr, 0
	.set spill_row.numbered_sgpr, 105
	.set spill_row.num_named_barrier, 0
	.set spill_row.private_seg_size, 8232
	.set spill_row.uses_vcc, 1
	.set spill_row.uses_flat_scratch, 0
	.set spill_row.has_dyn_sized_stack, 0
	.set spill_row.has_recursion, 0
	.set spill_row.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 5984
; TotalNumSgprs: 107
; NumVgprs: 96
; ScratchSize: 8232
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 11
; NumSGPRsForWavesPerEU: 107
; NumVGPRsForWavesPerEU: 96
; Occupancy: 16
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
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
      - .offset:         20
        .size:           4
        .type_name:      u32
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .type_name:      u32
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 28
    .language:       OpenCL C
    .language_version:
      - 2
      - 0
    .max_flat_workgroup_size: 64
    .name:           spill_row
    .private_segment_fixed_size: 8232
    .reqd_workgroup_size:
      - 64
      - 1
      - 1
    .sgpr_count:     107
    .sgpr_spill_count: 41
    .symbol:         spill_row.kd
    .uses_dynamic_stack: false
    .vgpr_count:     96
    .vgpr_spill_count: 11
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
