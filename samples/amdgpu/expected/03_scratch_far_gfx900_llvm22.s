	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 6
	.text
	.protected	uniform_state           ; -- Begin function uniform_state
	.globl	uniform_state
	.p2align	8
	.type	uniform_state,@function
uniform_state:                          ; @uniform_state
	s_mov_b64 s[100:101], s[4:5]
; %bb.0:
	s_load_dwordx2 s[8:9], s[4:5], 0x10
	s_load_dwordx2 s[10:11], s[4:5], 0x0
	s_add_u32 s0, s0, s7
	s_addc_u32 s1, s1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s6, s8, 0x7ff
	s_lshl2_add_u32 s6, s6, 4
	v_mov_b32_e32 v1, s6
	s_cmp_eq_u32 s9, 0
	buffer_store_dword v0, v1, s[0:3], 0 offen
	s_waitcnt vmcnt(0)
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	v_writelane_b32 v7, s6, 0
	s_load_dwordx2 vcc, s[4:5], 0x8
	s_mul_i32 s4, s8, s8
	s_add_i32 s4, s4, 1
	v_mov_b32_e32 v8, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 3
	v_mov_b32_e32 v9, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 5
	v_mov_b32_e32 v10, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 7
	v_mov_b32_e32 v11, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 9
	v_mov_b32_e32 v12, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 11
	v_mov_b32_e32 v13, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 13
	v_mov_b32_e32 v14, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 15
	v_mov_b32_e32 v15, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 17
	v_mov_b32_e32 v16, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 19
	v_mov_b32_e32 v17, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 21
	v_mov_b32_e32 v18, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 23
	v_mov_b32_e32 v19, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 25
	v_mov_b32_e32 v20, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 27
	v_mov_b32_e32 v21, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 29
	v_mov_b32_e32 v22, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 31
	v_mov_b32_e32 v23, s4
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 33
	v_writelane_b32 v7, s4, 19
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 35
	v_writelane_b32 v7, s4, 20
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 37
	v_writelane_b32 v7, s4, 21
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 39
	v_writelane_b32 v7, s4, 22
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 41
	v_writelane_b32 v7, s4, 23
	s_mul_i32 s4, s4, s4
	s_add_i32 s4, s4, 43
	v_writelane_b32 v7, s4, 24
	s_mul_i32 s33, s4, s4
	s_add_i32 s4, s33, 45
	v_writelane_b32 v7, s4, 25
	s_mul_i32 s34, s4, s4
	s_add_i32 s33, s34, 47
	s_mul_i32 s35, s33, s33
	s_add_i32 s35, s35, 49
	s_mul_i32 s36, s35, s35
	s_add_i32 s36, s36, 51
	s_mul_i32 s37, s36, s36
	s_add_i32 s37, s37, 53
	s_mul_i32 s38, s37, s37
	s_add_i32 s38, s38, 55
	s_mul_i32 s39, s38, s38
	s_add_i32 s39, s39, 57
	s_mul_i32 s40, s39, s39
	s_add_i32 s40, s40, 59
	s_mul_i32 s41, s40, s40
	s_add_i32 s41, s41, 61
	s_mul_i32 s42, s41, s41
	s_add_i32 s42, s42, 63
	s_mul_i32 s43, s42, s42
	s_addk_i32 s43, 0x41
	s_mul_i32 s44, s43, s43
	s_addk_i32 s44, 0x43
	s_mul_i32 s45, s44, s44
	s_addk_i32 s45, 0x45
	s_mul_i32 s46, s45, s45
	s_addk_i32 s46, 0x47
	s_mul_i32 s47, s46, s46
	s_addk_i32 s47, 0x49
	s_mul_i32 s48, s47, s47
	s_addk_i32 s48, 0x4b
	s_mul_i32 s49, s48, s48
	s_addk_i32 s49, 0x4d
	s_mul_i32 s50, s49, s49
	s_addk_i32 s50, 0x4f
	s_mul_i32 s51, s50, s50
	s_addk_i32 s51, 0x51
	s_mul_i32 s52, s51, s51
	s_addk_i32 s52, 0x53
	s_mul_i32 s53, s52, s52
	s_addk_i32 s53, 0x55
	s_mul_i32 s54, s53, s53
	s_addk_i32 s54, 0x57
	s_mul_i32 s55, s54, s54
	s_addk_i32 s55, 0x59
	s_mul_i32 s56, s55, s55
	s_addk_i32 s56, 0x5b
	s_mul_i32 s57, s56, s56
	s_addk_i32 s57, 0x5d
	s_mul_i32 s58, s57, s57
	s_addk_i32 s58, 0x5f
	s_mul_i32 s59, s58, s58
	s_addk_i32 s59, 0x61
	s_mul_i32 s60, s59, s59
	s_addk_i32 s60, 0x63
	s_mul_i32 s61, s60, s60
	s_addk_i32 s61, 0x65
	s_mul_i32 s62, s61, s61
	s_addk_i32 s62, 0x67
	s_mul_i32 s63, s62, s62
	s_addk_i32 s63, 0x69
	s_mul_i32 s64, s63, s63
	s_addk_i32 s64, 0x6b
	s_mul_i32 s65, s64, s64
	s_addk_i32 s65, 0x6d
	s_mul_i32 s66, s65, s65
	s_addk_i32 s66, 0x6f
	s_mul_i32 s67, s66, s66
	s_addk_i32 s67, 0x71
	s_mul_i32 s68, s67, s67
	s_addk_i32 s68, 0x73
	s_mul_i32 s69, s68, s68
	s_addk_i32 s69, 0x75
	s_mul_i32 s70, s69, s69
	s_addk_i32 s70, 0x77
	s_mul_i32 s71, s70, s70
	s_addk_i32 s71, 0x79
	s_mul_i32 s72, s71, s71
	s_addk_i32 s72, 0x7b
	s_mul_i32 s73, s72, s72
	s_addk_i32 s73, 0x7d
	s_mul_i32 s74, s73, s73
	s_addk_i32 s74, 0x7f
	s_mul_i32 s75, s74, s74
	s_addk_i32 s75, 0x81
	s_mul_i32 s76, s75, s75
	s_addk_i32 s76, 0x83
	s_mul_i32 s77, s76, s76
	s_addk_i32 s77, 0x85
	s_mul_i32 s78, s77, s77
	s_addk_i32 s78, 0x87
	s_mul_i32 s79, s78, s78
	s_addk_i32 s79, 0x89
	s_mul_i32 s80, s79, s79
	s_addk_i32 s80, 0x8b
	s_mul_i32 s81, s80, s80
	s_addk_i32 s81, 0x8d
	s_mul_i32 s82, s81, s81
	s_addk_i32 s82, 0x8f
	s_mul_i32 s83, s82, s82
	s_addk_i32 s83, 0x91
	s_mul_i32 s84, s83, s83
	s_addk_i32 s84, 0x93
	s_mul_i32 s85, s84, s84
	s_addk_i32 s85, 0x95
	s_mul_i32 s86, s85, s85
	s_addk_i32 s86, 0x97
	s_mul_i32 s87, s86, s86
	s_addk_i32 s87, 0x99
	s_mul_i32 s88, s87, s87
	s_addk_i32 s88, 0x9b
	s_mul_i32 s89, s88, s88
	s_addk_i32 s89, 0x9d
	s_mul_i32 s90, s89, s89
	s_addk_i32 s90, 0x9f
	s_mul_i32 s91, s90, s90
	s_addk_i32 s91, 0xa1
	s_mul_i32 s92, s91, s91
	s_addk_i32 s92, 0xa3
	s_mul_i32 s93, s92, s92
	s_addk_i32 s93, 0xa5
	s_mul_i32 s94, s93, s93
	s_addk_i32 s94, 0xa7
	s_mul_i32 s95, s94, s94
	s_addk_i32 s95, 0xa9
	s_mul_i32 s96, s95, s95
	s_addk_i32 s96, 0xab
	s_mul_i32 s97, s96, s96
	s_addk_i32 s97, 0xad
	s_mul_i32 s98, s97, s97
	s_addk_i32 s98, 0xaf
	s_mul_i32 s99, s98, s98
	s_addk_i32 s99, 0xb1
	s_mul_i32 s6, s99, s99
	s_addk_i32 s6, 0xb3
	s_mul_i32 s7, s6, s6
	s_addk_i32 s7, 0xb5
	s_mul_i32 s10, s7, s7
	s_addk_i32 s10, 0xb7
	s_mul_i32 s4, s10, s10
	s_addk_i32 s4, 0xb9
	s_mul_i32 s5, s4, s4
	s_addk_i32 s5, 0xbb
	s_mul_i32 s8, s5, s5
	s_addk_i32 s8, 0xbd
	s_mul_i32 s11, s8, s8
	s_addk_i32 s11, 0xbf
	s_mul_i32 s12, s11, s11
	s_addk_i32 s12, 0xc1
	s_mul_i32 s13, s12, s12
	s_addk_i32 s13, 0xc3
	s_mul_i32 s14, s13, s13
	s_addk_i32 s14, 0xc5
	s_mul_i32 s15, s14, s14
	s_addk_i32 s15, 0xc7
	s_mul_i32 s16, s15, s15
	s_addk_i32 s16, 0xc9
	s_mul_i32 s17, s16, s16
	s_addk_i32 s17, 0xcb
	s_mul_i32 s18, s17, s17
	s_addk_i32 s18, 0xcd
	s_mul_i32 s19, s18, s18
	s_addk_i32 s19, 0xcf
	s_mul_i32 s20, s19, s19
	s_addk_i32 s20, 0xd1
	s_mul_i32 s21, s20, s20
	s_addk_i32 s21, 0xd3
	s_mul_i32 s22, s21, s21
	s_addk_i32 s22, 0xd5
	s_mul_i32 s23, s22, s22
	s_addk_i32 s23, 0xd7
	s_mul_i32 s24, s23, s23
	s_addk_i32 s24, 0xd9
	s_mul_i32 s25, s24, s24
	s_addk_i32 s25, 0xdb
	s_mul_i32 s26, s25, s25
	s_addk_i32 s26, 0xdd
	s_mul_i32 s27, s26, s26
	s_addk_i32 s27, 0xdf
	s_mul_i32 s28, s27, s27
	s_addk_i32 s28, 0xe1
	s_mul_i32 s29, s28, s28
	s_addk_i32 s29, 0xe3
	s_mul_i32 s30, s29, s29
	s_addk_i32 s30, 0xe5
	s_mul_i32 s31, s30, s30
	s_addk_i32 s31, 0xe7
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b32 s34, vcc_lo
	v_mov_b32_e32 v3, vcc_hi
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v4, v0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_lshlrev_b64 v[5:6], 2, v[1:2]
	v_add_u32_e32 v1, 64, v1
	v_add_co_u32_e32 v5, vcc, s34, v5
	v_addc_co_u32_e32 v6, vcc, v3, v6, vcc
	global_load_dword v5, v[5:6], off
	s_add_i32 s9, s9, -1
	s_cmp_lg_u32 s9, 0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v8, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v9, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v10, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v11, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v12, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v13, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v14, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v15, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v16, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v17, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v18, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v19, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v20, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v21, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v22, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, v23, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 19
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 20
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 21
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 22
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 23
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 24
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_readlane_b32 vcc_lo, v7, 25
	v_xad_u32 v4, vcc_lo, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s33, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s35, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s36, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s37, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s38, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s39, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s40, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s41, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s42, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s43, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s44, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s45, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s46, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s47, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s48, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s49, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s50, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s51, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s52, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s53, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s54, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s55, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s56, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s57, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s58, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s59, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s60, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s61, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s62, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s63, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s64, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s65, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s66, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s67, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s68, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s69, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s70, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s71, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s72, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s73, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s74, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s75, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s76, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s77, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s78, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s79, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s80, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s81, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s82, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s83, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s84, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s85, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s86, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s87, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s88, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s89, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s90, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s91, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s92, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s93, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s94, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s95, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s96, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s97, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s98, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s99, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s6, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s7, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s10, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s4, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s5, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s8, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s11, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s12, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s13, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s14, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s15, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s16, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s17, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s18, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s19, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s20, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s21, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s22, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s23, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s24, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s25, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s26, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s27, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s28, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s29, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s30, v4, v5
	v_lshrrev_b32_e32 v5, 7, v4
	v_xad_u32 v4, s31, v4, v5
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	s_load_dwordx2 s[10:11], s[100:101], 0x0
	v_readlane_b32 s6, v7, 0
	s_branch .LBB0_5
.LBB0_4:
	v_mov_b32_e32 v4, v0
.LBB0_5:
	v_mov_b32_e32 v1, s6
	buffer_load_dword v1, v1, s[0:3], 0 offen glc
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v1, v1, v4
	s_waitcnt lgkmcnt(0)
	global_store_dword v0, v1, s[10:11]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel uniform_state
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 8196
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 102
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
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
	.size	uniform_state, .Lfunc_end0-uniform_state
                                        ; -- End function
	.set uniform_state.num_vgpr, 24
	.set uniform_state.num_agpr, 0
	.set uniform_state.numbered_sgpr, 102
	.set uniform_state.num_named_barrier, 0
	.set uniform_state.private_seg_size, 8196
	.set uniform_state.uses_vcc, 1
	.set uniform_state.uses_flat_scratch, 0
	.set uniform_state.has_dyn_sized_stack, 0
	.set uniform_state.has_recursion, 0
	.set uniform_state.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2716
; TotalNumSgprs: 106
; NumVgprs: 24
; ScratchSize: 8196
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 13
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 106
; NumVGPRsForWavesPerEU: 24
; Occupancy: 7
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .language:       OpenCL C
    .language_version:
      - 2
      - 0
    .max_flat_workgroup_size: 64
    .name:           uniform_state
    .private_segment_fixed_size: 8196
    .reqd_workgroup_size:
      - 64
      - 1
      - 1
    .sgpr_count:     106
    .sgpr_spill_count: 8
    .symbol:         uniform_state.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx900
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
