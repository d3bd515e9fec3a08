	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	wide_reload             ; -- Begin function wide_reload
	.globl	wide_reload
	.p2align	8
	.type	wide_reload,@function
wide_reload:                            ; @wide_reload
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
	v_writelane_b32 v9, s0, 0
	v_writelane_b32 v9, s1, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s35
	v_writelane_b32 v9, s8, 2
	v_writelane_b32 v9, s9, 3
	v_writelane_b32 v9, s10, 4
	v_writelane_b32 v9, s11, 5
	v_writelane_b32 v9, s12, 6
	v_writelane_b32 v9, s13, 7
	v_writelane_b32 v9, s14, 8
	v_writelane_b32 v9, s15, 9
	v_writelane_b32 v9, s16, 10
	v_writelane_b32 v9, s17, 11
	v_writelane_b32 v9, s18, 12
	v_writelane_b32 v9, s19, 13
	v_writelane_b32 v9, s20, 14
	v_writelane_b32 v9, s21, 15
	v_writelane_b32 v9, s22, 16
	v_writelane_b32 v9, s23, 17
	s_load_dwordx16 s[8:23], s[4:5], 0x80
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v4, v0
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v9, s8, 18
	v_writelane_b32 v9, s9, 19
	v_writelane_b32 v9, s10, 20
	v_writelane_b32 v9, s11, 21
	v_writelane_b32 v9, s12, 22
	v_writelane_b32 v9, s13, 23
	v_writelane_b32 v9, s14, 24
	v_writelane_b32 v9, s15, 25
	v_writelane_b32 v9, s16, 26
	v_writelane_b32 v9, s17, 27
	v_writelane_b32 v9, s18, 28
	v_writelane_b32 v9, s19, 29
	v_writelane_b32 v9, s20, 30
	v_writelane_b32 v9, s21, 31
	v_writelane_b32 v9, s22, 32
	v_writelane_b32 v9, s23, 33
	s_load_dwordx16 s[8:23], s[4:5], 0xc0
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v9, s8, 34
	v_writelane_b32 v9, s9, 35
	v_writelane_b32 v9, s10, 36
	v_writelane_b32 v9, s11, 37
	v_writelane_b32 v9, s12, 38
	v_writelane_b32 v9, s13, 39
	v_writelane_b32 v9, s14, 40
	v_writelane_b32 v9, s15, 41
	v_writelane_b32 v9, s16, 42
	v_writelane_b32 v9, s17, 43
	v_writelane_b32 v9, s18, 44
	v_writelane_b32 v9, s19, 45
	v_writelane_b32 v9, s20, 46
	v_writelane_b32 v9, s21, 47
	v_writelane_b32 v9, s22, 48
	v_writelane_b32 v9, s23, 49
	s_load_dwordx16 s[8:23], s[4:5], 0x100
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v9, s8, 50
	v_writelane_b32 v9, s9, 51
	v_writelane_b32 v9, s10, 52
	v_writelane_b32 v9, s11, 53
	v_writelane_b32 v9, s12, 54
	v_writelane_b32 v9, s13, 55
	v_writelane_b32 v9, s14, 56
	v_writelane_b32 v9, s15, 57
	v_writelane_b32 v9, s16, 58
	v_writelane_b32 v9, s17, 59
	v_writelane_b32 v9, s18, 60
	v_writelane_b32 v9, s19, 61
	v_writelane_b32 v9, s20, 62
	v_writelane_b32 v8, s22, 0
	v_writelane_b32 v9, s21, 63
	v_writelane_b32 v8, s23, 1
	s_load_dwordx16 s[8:23], s[4:5], 0x140
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v8, s8, 2
	v_writelane_b32 v8, s9, 3
	v_writelane_b32 v8, s10, 4
	v_writelane_b32 v8, s11, 5
	v_writelane_b32 v8, s12, 6
	v_writelane_b32 v8, s13, 7
	v_writelane_b32 v8, s14, 8
	v_writelane_b32 v8, s15, 9
	v_writelane_b32 v8, s16, 10
	v_writelane_b32 v8, s17, 11
	v_writelane_b32 v8, s18, 12
	v_writelane_b32 v8, s19, 13
	v_writelane_b32 v8, s20, 14
	v_writelane_b32 v8, s21, 15
	v_writelane_b32 v8, s22, 16
	v_writelane_b32 v8, s23, 17
	s_load_dwordx16 s[8:23], s[4:5], 0x180
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v8, s8, 18
	v_writelane_b32 v8, s9, 19
	v_writelane_b32 v8, s10, 20
	v_writelane_b32 v8, s11, 21
	v_writelane_b32 v8, s12, 22
	v_writelane_b32 v8, s13, 23
	v_writelane_b32 v8, s14, 24
	v_writelane_b32 v8, s15, 25
	v_writelane_b32 v8, s16, 26
	v_writelane_b32 v8, s17, 27
	v_writelane_b32 v8, s18, 28
	v_writelane_b32 v8, s19, 29
	v_writelane_b32 v8, s20, 30
	v_writelane_b32 v8, s21, 31
	v_writelane_b32 v8, s22, 32
	v_writelane_b32 v8, s23, 33
	s_load_dwordx16 s[8:23], s[4:5], 0x1c0
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v8, s8, 34
	v_writelane_b32 v8, s9, 35
	v_writelane_b32 v8, s10, 36
	v_writelane_b32 v8, s11, 37
	v_writelane_b32 v8, s12, 38
	v_writelane_b32 v8, s13, 39
	v_writelane_b32 v8, s14, 40
	v_writelane_b32 v8, s15, 41
	v_writelane_b32 v8, s16, 42
	v_writelane_b32 v8, s17, 43
	v_writelane_b32 v8, s18, 44
	v_writelane_b32 v8, s19, 45
	v_writelane_b32 v8, s20, 46
	v_writelane_b32 v8, s21, 47
	v_writelane_b32 v8, s22, 48
	v_writelane_b32 v8, s23, 49
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_lshlrev_b64 v[6:7], 2, v[2:3]
	v_add_co_u32_e32 v6, vcc, s34, v6
	v_addc_co_u32_e32 v7, vcc, v1, v7, vcc
	global_load_dword v5, v[6:7], off
	v_readlane_b32 s0, v9, 2
	v_readlane_b32 s1, v9, 3
	s_mov_b64 s[36:37], s[0:1]
	s_add_i32 s33, s33, -1
	v_add_u32_e32 v2, 64, v2
	s_cmp_lg_u32 s33, 0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s0, v4, v5
	v_readlane_b32 s0, v9, 18
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s1, v9, 19
	v_xad_u32 v4, v4, s0, v5
	s_mov_b64 s[16:17], s[0:1]
	v_readlane_b32 s0, v9, 34
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s0, v5
	v_readlane_b32 s0, v9, 50
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s1, v9, 51
	v_readlane_b32 s2, v9, 52
	v_readlane_b32 s3, v9, 53
	v_readlane_b32 s4, v9, 54
	v_xad_u32 v4, v4, s0, v5
	s_mov_b64 s[72:73], s[4:5]
	s_mov_b64 s[70:71], s[2:3]
	s_mov_b64 s[68:69], s[0:1]
	v_readlane_b32 s0, v8, 2
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s1, v8, 3
	v_xad_u32 v4, v4, s0, v5
	s_mov_b64 s[40:41], s[0:1]
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s0, v8, 18
	v_xad_u32 v4, v4, s0, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s0, v8, 34
	v_xad_u32 v4, v4, s0, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s37, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s17, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s1, v9, 35
	v_xad_u32 v4, v4, s1, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s69, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s41, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s37, v8, 19
	v_xad_u32 v4, v4, s37, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s41, v8, 35
	v_xad_u32 v4, v4, s41, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s18, v9, 4
	v_xad_u32 v4, s18, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s46, v9, 20
	v_xad_u32 v4, v4, s46, v5
	v_readlane_b32 s2, v9, 36
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s2, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s70, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s2, v8, 4
	v_xad_u32 v4, v4, s2, v5
	v_readlane_b32 s38, v8, 20
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s38, v5
	v_readlane_b32 s42, v8, 36
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s42, v5
	v_readlane_b32 s19, v9, 5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s47, v9, 21
	v_readlane_b32 s48, v9, 22
	v_readlane_b32 s49, v9, 23
	v_xad_u32 v4, s19, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[18:19], s[46:47]
	s_mov_b64 s[20:21], s[48:49]
	v_xad_u32 v4, v4, s19, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s55, v9, 37
	v_xad_u32 v4, v4, s55, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s71, v5
	v_readlane_b32 s3, v8, 5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s3, v5
	v_readlane_b32 s39, v8, 21
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s39, v5
	v_readlane_b32 s43, v8, 37
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s43, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s40, v9, 6
	v_xad_u32 v4, s40, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[4:5], s[20:21]
	v_readlane_b32 s56, v9, 38
	v_readlane_b32 s57, v9, 39
	v_readlane_b32 s58, v9, 40
	v_xad_u32 v4, v4, s4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[20:21], s[56:57]
	v_xad_u32 v4, v4, s20, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[22:23], s[58:59]
	v_xad_u32 v4, v4, s72, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s56, v8, 6
	v_xad_u32 v4, v4, s56, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s72, v8, 22
	v_xad_u32 v4, v4, s72, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s72, v8, 38
	v_xad_u32 v4, v4, s72, v5
	v_readlane_b32 s41, v9, 7
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s41, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s5, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s21, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s5, v9, 55
	v_xad_u32 v4, v4, s5, v5
	v_readlane_b32 s57, v8, 7
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[74:75], s[22:23]
	v_xad_u32 v4, v4, s57, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s17, v8, 23
	v_xad_u32 v4, v4, s17, v5
	v_readlane_b32 s58, v8, 8
	v_readlane_b32 s59, v8, 9
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s5, v8, 39
	v_readlane_b32 s42, v9, 8
	v_readlane_b32 s43, v9, 9
	s_mov_b64 s[82:83], s[58:59]
	v_xad_u32 v4, v4, s5, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[54:55], s[42:43]
	v_xad_u32 v4, s54, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s42, v9, 24
	v_xad_u32 v4, v4, s42, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s74, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s42, v9, 56
	v_xad_u32 v4, v4, s42, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[74:75], s[82:83]
	v_xad_u32 v4, v4, s74, v5
	v_readlane_b32 s18, v8, 24
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s18, v5
	v_readlane_b32 s6, v8, 40
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s6, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s55, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s7, v9, 25
	v_xad_u32 v4, v4, s7, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s15, v9, 41
	v_xad_u32 v4, v4, s15, v5
	v_readlane_b32 s43, v9, 57
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s43, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s75, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s7, v8, 25
	v_xad_u32 v4, v4, s7, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s51, v8, 41
	v_xad_u32 v4, v4, s51, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s64, v9, 10
	v_xad_u32 v4, s64, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s44, v9, 26
	v_xad_u32 v4, v4, s44, v5
	v_readlane_b32 s16, v9, 42
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s16, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s44, v9, 58
	v_xad_u32 v4, v4, s44, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s24, v8, 10
	v_xad_u32 v4, v4, s24, v5
	v_readlane_b32 s8, v8, 26
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s8, v5
	v_readlane_b32 s52, v8, 42
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s52, v5
	v_readlane_b32 s65, v9, 11
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s65, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s9, v9, 27
	v_xad_u32 v4, v4, s9, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s77, v9, 43
	v_xad_u32 v4, v4, s77, v5
	v_readlane_b32 s45, v9, 59
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s30, v8, 16
	v_readlane_b32 s31, v8, 17
	v_xad_u32 v4, v4, s45, v5
	v_readlane_b32 s25, v8, 11
	v_readlane_b32 s26, v8, 12
	v_readlane_b32 s27, v8, 13
	v_readlane_b32 s28, v8, 14
	v_readlane_b32 s29, v8, 15
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[70:71], s[30:31]
	v_xad_u32 v4, v4, s25, v5
	s_mov_b64 s[68:69], s[28:29]
	s_mov_b64 s[66:67], s[26:27]
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s21, v8, 27
	v_xad_u32 v4, v4, s21, v5
	v_readlane_b32 s53, v8, 43
	v_readlane_b32 s46, v9, 60
	v_readlane_b32 s47, v9, 61
	v_readlane_b32 s48, v9, 62
	v_readlane_b32 s49, v9, 63
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[92:93], s[48:49]
	s_mov_b64 s[90:91], s[46:47]
	v_xad_u32 v4, v4, s53, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s46, v9, 12
	v_xad_u32 v4, s46, v4, v5
	v_readlane_b32 s10, v9, 28
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s10, v5
	v_readlane_b32 s78, v9, 44
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s78, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s90, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[62:63], s[66:67]
	v_xad_u32 v4, v4, s62, v5
	v_readlane_b32 s22, v8, 28
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s22, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s10, v8, 44
	v_xad_u32 v4, v4, s10, v5
	v_readlane_b32 s47, v9, 13
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s47, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s27, v9, 29
	v_xad_u32 v4, v4, s27, v5
	v_readlane_b32 s79, v9, 45
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s79, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[46:47], s[90:91]
	v_xad_u32 v4, v4, s47, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s63, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s23, v8, 29
	s_mov_b64 s[64:65], s[68:69]
	s_mov_b64 s[66:67], s[70:71]
	v_xad_u32 v4, v4, s23, v5
	v_readlane_b32 s11, v8, 45
	s_mov_b64 s[48:49], s[92:93]
	s_mov_b64 s[86:87], s[66:67]
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[84:85], s[64:65]
	v_xad_u32 v4, v4, s11, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s68, v9, 14
	v_xad_u32 v4, s68, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s64, v9, 30
	v_xad_u32 v4, v4, s64, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s12, v9, 46
	v_xad_u32 v4, v4, s12, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s48, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s84, v5
	v_readlane_b32 s24, v8, 30
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s24, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s16, v8, 46
	v_xad_u32 v4, v4, s16, v5
	v_readlane_b32 s69, v9, 15
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, s69, v4, v5
	v_readlane_b32 s65, v9, 31
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s65, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s13, v9, 47
	v_xad_u32 v4, v4, s13, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s49, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[48:49], s[84:85]
	s_mov_b64 s[50:51], s[86:87]
	v_xad_u32 v4, v4, s49, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s81, v8, 31
	v_xad_u32 v4, v4, s81, v5
	v_readlane_b32 s17, v8, 47
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s17, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s30, v9, 16
	v_xad_u32 v4, s30, v4, v5
	v_readlane_b32 s66, v9, 32
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s66, v5
	v_readlane_b32 s14, v9, 48
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s15, v9, 49
	v_xad_u32 v4, v4, s14, v5
	s_mov_b64 s[66:67], s[14:15]
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s30, v8, 0
	v_xad_u32 v4, v4, s30, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s82, v8, 32
	v_readlane_b32 s83, v8, 33
	v_xad_u32 v4, v4, s50, v5
	v_lshrrev_b32_e32 v5, 3, v4
	s_mov_b64 s[14:15], s[82:83]
	s_mov_b64 s[18:19], s[50:51]
	v_xad_u32 v4, v4, s14, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s50, v8, 48
	v_xad_u32 v4, v4, s50, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s83, v9, 17
	v_xad_u32 v4, s83, v4, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_readlane_b32 s83, v9, 33
	v_xad_u32 v4, v4, s83, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s67, v5
	v_readlane_b32 s31, v8, 1
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s31, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s19, v5
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s15, v5
	v_readlane_b32 s51, v8, 49
	v_lshrrev_b32_e32 v5, 3, v4
	v_xad_u32 v4, v4, s51, v5
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	v_readlane_b32 s0, v9, 0
	v_readlane_b32 s1, v9, 1
	v_lshlrev_b32_e32 v0, 2, v0
	s_nop 3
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
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 94
		.amdhsa_accum_offset 12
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
	.set wide_reload.num_vgpr, 10
	.set wide_reload.num_agpr, 0
	.set wide_reload.numbered_sgpr, 94
	.set wide_reload.num_named_barrier, 0
	.set wide_reload.private_seg_size, 0
	.set wide_reload.uses_vcc, 1
	.set wide_reload.uses_flat_scratch, 0
	.set wide_reload.has_dyn_sized_stack, 0
	.set wide_reload.has_recursion, 0
	.set wide_reload.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3520
; TotalNumSgprs: 98
; NumVgprs: 10
; NumAgprs: 0
; TotalNumVgprs: 10
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 98
; NumVGPRsForWavesPerEU: 10
; AccumOffset: 12
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 2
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
    .sgpr_count:     98
    .sgpr_spill_count: 114
    .symbol:         wide_reload.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
