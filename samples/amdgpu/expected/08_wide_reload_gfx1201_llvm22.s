	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.text
	.protected	wide_reload             ; -- Begin function wide_reload
	.globl	wide_reload
	.p2align	8
	.type	wide_reload,@function
wide_reload:                            ; @wide_reload
; %bb.0:
	s_clause 0x1
	s_load_b32 s33, s[0:1], 0x10
	s_load_b64 s[2:3], s[0:1], 0x0
	s_wait_kmcnt 0x0
	s_cmp_eq_u32 s33, 0
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	s_clause 0x1
	s_load_b64 s[34:35], s[0:1], 0x8
	s_load_b512 s[4:19], s[0:1], 0x40
                                        ; implicit-def: $vgpr9 : SGPR spill to VGPR lane
                                        ; implicit-def: $vgpr8 : SGPR spill to VGPR lane
                                        ; implicit-def: $vgpr7 : SGPR spill to VGPR lane
                                        ; implicit-def: $vgpr6 : SGPR spill to VGPR lane
	v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v1, v0
	v_writelane_b32 v9, s2, 0
	v_mov_b32_e32 v3, v0
	v_writelane_b32 v9, s3, 1
	s_wait_kmcnt 0x0
	v_writelane_b32 v9, s4, 2
	v_writelane_b32 v9, s5, 3
	v_writelane_b32 v9, s6, 4
	v_writelane_b32 v9, s7, 5
	v_writelane_b32 v9, s8, 6
	v_writelane_b32 v9, s9, 7
	v_writelane_b32 v9, s10, 8
	v_writelane_b32 v9, s11, 9
	v_writelane_b32 v9, s12, 10
	v_writelane_b32 v9, s13, 11
	v_writelane_b32 v9, s14, 12
	v_writelane_b32 v9, s15, 13
	v_writelane_b32 v9, s16, 14
	v_writelane_b32 v9, s17, 15
	v_writelane_b32 v9, s18, 16
	v_writelane_b32 v9, s19, 17
	s_load_b512 s[4:19], s[0:1], 0x80
	s_wait_kmcnt 0x0
	v_writelane_b32 v9, s4, 18
	v_writelane_b32 v8, s18, 0
	v_writelane_b32 v9, s5, 19
	v_writelane_b32 v8, s19, 1
	v_writelane_b32 v9, s6, 20
	v_writelane_b32 v9, s7, 21
	v_writelane_b32 v9, s8, 22
	v_writelane_b32 v9, s9, 23
	v_writelane_b32 v9, s10, 24
	v_writelane_b32 v9, s11, 25
	v_writelane_b32 v9, s12, 26
	v_writelane_b32 v9, s13, 27
	v_writelane_b32 v9, s14, 28
	v_writelane_b32 v9, s15, 29
	v_writelane_b32 v9, s16, 30
	v_writelane_b32 v9, s17, 31
	s_load_b512 s[4:19], s[0:1], 0xc0
	s_wait_kmcnt 0x0
	v_writelane_b32 v8, s4, 2
	v_writelane_b32 v8, s5, 3
	v_writelane_b32 v8, s6, 4
	v_writelane_b32 v8, s7, 5
	v_writelane_b32 v8, s8, 6
	v_writelane_b32 v8, s9, 7
	v_writelane_b32 v8, s10, 8
	v_writelane_b32 v8, s11, 9
	v_writelane_b32 v8, s12, 10
	v_writelane_b32 v8, s13, 11
	v_writelane_b32 v8, s14, 12
	v_writelane_b32 v8, s15, 13
	v_writelane_b32 v8, s16, 14
	v_writelane_b32 v8, s17, 15
	v_writelane_b32 v8, s18, 16
	v_writelane_b32 v8, s19, 17
	s_load_b512 s[4:19], s[0:1], 0x100
	s_wait_kmcnt 0x0
	v_writelane_b32 v8, s4, 18
	v_writelane_b32 v7, s18, 0
	v_writelane_b32 v8, s5, 19
	v_writelane_b32 v7, s19, 1
	v_writelane_b32 v8, s6, 20
	v_writelane_b32 v8, s7, 21
	v_writelane_b32 v8, s8, 22
	v_writelane_b32 v8, s9, 23
	v_writelane_b32 v8, s10, 24
	v_writelane_b32 v8, s11, 25
	v_writelane_b32 v8, s12, 26
	v_writelane_b32 v8, s13, 27
	v_writelane_b32 v8, s14, 28
	v_writelane_b32 v8, s15, 29
	v_writelane_b32 v8, s16, 30
	v_writelane_b32 v8, s17, 31
	s_load_b512 s[4:19], s[0:1], 0x140
	s_wait_kmcnt 0x0
	v_writelane_b32 v7, s4, 2
	v_writelane_b32 v7, s5, 3
	v_writelane_b32 v7, s6, 4
	v_writelane_b32 v7, s7, 5
	v_writelane_b32 v7, s8, 6
	v_writelane_b32 v7, s9, 7
	v_writelane_b32 v7, s10, 8
	v_writelane_b32 v7, s11, 9
	v_writelane_b32 v7, s12, 10
	v_writelane_b32 v7, s13, 11
	v_writelane_b32 v7, s14, 12
	v_writelane_b32 v7, s15, 13
	v_writelane_b32 v7, s16, 14
	v_writelane_b32 v7, s17, 15
	v_writelane_b32 v7, s18, 16
	v_writelane_b32 v7, s19, 17
	s_load_b512 s[4:19], s[0:1], 0x180
	s_wait_kmcnt 0x0
	v_writelane_b32 v7, s4, 18
	v_writelane_b32 v6, s18, 0
	v_writelane_b32 v7, s5, 19
	v_writelane_b32 v7, s6, 20
	v_writelane_b32 v7, s7, 21
	v_writelane_b32 v7, s8, 22
	v_writelane_b32 v7, s9, 23
	v_writelane_b32 v7, s10, 24
	v_writelane_b32 v7, s11, 25
	v_writelane_b32 v7, s12, 26
	v_writelane_b32 v7, s13, 27
	v_writelane_b32 v7, s14, 28
	v_writelane_b32 v7, s15, 29
	s_load_b512 s[0:15], s[0:1], 0x1c0
	v_writelane_b32 v7, s16, 30
	v_writelane_b32 v7, s17, 31
	s_wait_kmcnt 0x0
	v_writelane_b32 v6, s0, 2
	v_writelane_b32 v6, s1, 3
	v_writelane_b32 v6, s4, 6
	v_writelane_b32 v6, s6, 8
	v_writelane_b32 v6, s7, 9
	v_writelane_b32 v6, s8, 10
	v_writelane_b32 v6, s9, 11
	v_writelane_b32 v6, s10, 12
	v_writelane_b32 v6, s11, 13
	v_writelane_b32 v6, s12, 14
	v_writelane_b32 v6, s13, 15
	v_writelane_b32 v6, s14, 16
	v_writelane_b32 v6, s15, 17
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_lshlrev_b64_e32 v[4:5], 2, v[1:2]
	v_readlane_b32 s0, v9, 2
	v_readlane_b32 s1, v9, 3
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_add_co_u32 v4, vcc_lo, s34, v4
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v5, null, s35, v5, vcc_lo
	global_load_b32 v4, v[4:5], off
	s_mov_b64 s[16:17], s[0:1]
	v_readlane_b32 s36, v6, 2
	v_readlane_b32 s37, v6, 3
	s_mov_b32 s38, s2
	s_mov_b32 s39, s3
	v_add_nc_u32_e32 v1, 64, v1
	s_add_co_i32 s33, s33, -1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	s_cmp_lg_u32 s33, 0
	s_wait_loadcnt 0x0
	v_add_nc_u32_e32 v3, v4, v3
	v_lshrrev_b32_e32 v4, 3, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_xad_u32 v3, s0, v3, v4
	v_readlane_b32 s0, v9, 18
	v_readlane_b32 s1, v9, 19
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s2, v9, 20
	v_readlane_b32 s3, v9, 21
	v_readlane_b32 s4, v9, 22
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s0, v4
	s_mov_b64 s[88:89], s[4:5]
	s_mov_b64 s[86:87], s[2:3]
	s_mov_b64 s[84:85], s[0:1]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s0, v8, 2
	v_readlane_b32 s1, v8, 3
	v_readlane_b32 s2, v8, 4
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s0, v4
	s_mov_b64 s[70:71], s[2:3]
	s_mov_b64 s[68:69], s[0:1]
	s_delay_alu instid0(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s0, v8, 18
	v_readlane_b32 s1, v8, 19
	v_readlane_b32 s2, v8, 20
	v_readlane_b32 s3, v8, 21
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s0, v4
	s_mov_b64 s[54:55], s[2:3]
	s_mov_b64 s[52:53], s[0:1]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s0, v7, 2
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s0, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s0, v7, 18
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s0, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s36, v4
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b64 s[0:1], s[52:53]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[2:3], s[54:55]
	v_xad_u32 v3, s17, v3, v4
	v_readlane_b32 s17, v7, 3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s53, v7, 19
	v_xad_u32 v3, v3, s85, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s69, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s18, v7, 4
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s1, v4
	s_mov_b64 s[92:93], s[88:89]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[90:91], s[86:87]
	v_xad_u32 v3, v3, s17, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s53, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[54:55], s[38:39]
	v_xad_u32 v3, v3, s37, v4
	v_readlane_b32 s38, v9, 4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, s38, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s86, v4
	v_readlane_b32 s38, v7, 20
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s70, v4
	s_mov_b64 s[74:75], s[2:3]
	v_readlane_b32 s39, v7, 21
	v_readlane_b32 s40, v7, 22
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s2, v4
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b64 s[2:3], s[54:55]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s18, v4
	v_readlane_b32 s59, v9, 5
	s_mov_b64 s[6:7], s[90:91]
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[8:9], s[92:93]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_xad_u32 v3, v3, s38, v4
	v_readlane_b32 s91, v8, 5
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xad_u32 v3, v3, s2, v4
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s60, v9, 6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_xad_u32 v3, s59, v3, v4
	v_readlane_b32 s20, v6, 6
	v_readlane_b32 s61, v9, 7
	v_lshrrev_b32_e32 v4, 3, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xad_u32 v3, v3, s7, v4
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s41, v7, 23
	s_mov_b32 s21, s5
	v_xad_u32 v3, v3, s91, v4
	v_readlane_b32 s87, v7, 5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s88, v7, 6
	v_xad_u32 v3, v3, s75, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s87, v4
	v_readlane_b32 s76, v8, 6
	v_readlane_b32 s77, v8, 7
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s22, v6, 8
	v_readlane_b32 s23, v6, 9
	v_xad_u32 v3, v3, s39, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s78, v8, 8
	v_xad_u32 v3, v3, s3, v4
	s_delay_alu instid0(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s42, v7, 24
	v_readlane_b32 s79, v8, 9
	v_readlane_b32 s43, v7, 25
	v_readlane_b32 s80, v8, 10
	v_xad_u32 v3, s60, v3, v4
	v_readlane_b32 s44, v7, 26
	v_readlane_b32 s81, v8, 11
	v_readlane_b32 s45, v7, 27
	v_readlane_b32 s82, v8, 12
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s46, v7, 28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_xad_u32 v3, v3, s8, v4
	v_readlane_b32 s4, v8, 22
	v_readlane_b32 s5, v8, 23
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_xad_u32 v3, v3, s76, v4
	v_readlane_b32 s6, v8, 24
	v_lshrrev_b32_e32 v4, 3, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_xad_u32 v3, v3, s4, v4
	v_readlane_b32 s83, v8, 13
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s84, v8, 14
	v_readlane_b32 s85, v8, 15
	v_readlane_b32 s86, v8, 16
	v_readlane_b32 s87, v8, 17
	v_xad_u32 v3, v3, s88, v4
	v_readlane_b32 s93, v9, 23
	v_readlane_b32 s94, v9, 24
	v_readlane_b32 s95, v9, 25
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s96, v9, 26
	v_readlane_b32 s97, v9, 27
	v_xad_u32 v3, v3, s40, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s20, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s61, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[54:55], s[6:7]
	v_xad_u32 v3, v3, s93, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s77, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s5, v4
	v_readlane_b32 s5, v7, 7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s41, v4
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b64 s[4:5], s[20:21]
	s_mov_b64 s[6:7], s[22:23]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s5, v4
	v_readlane_b32 s22, v9, 8
	v_readlane_b32 s23, v9, 9
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, s22, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s94, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s78, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s54, v4
	v_readlane_b32 s58, v7, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s58, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s42, v4
	s_mov_b64 s[54:55], s[6:7]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s6, v4
	v_readlane_b32 s7, v8, 25
	v_readlane_b32 s8, v8, 26
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s23, v3, v4
	v_readlane_b32 s23, v7, 9
	v_readlane_b32 s24, v7, 10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s95, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s79, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s7, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s23, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s43, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s55, v4
	v_readlane_b32 s60, v9, 10
	v_readlane_b32 s61, v9, 11
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, s60, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s96, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s80, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s8, v4
	s_mov_b64 s[8:9], s[24:25]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s8, v4
	v_readlane_b32 s8, v6, 10
	v_readlane_b32 s25, v8, 27
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s9, v6, 11
	v_xad_u32 v3, v3, s44, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s8, v4
	v_readlane_b32 s26, v8, 28
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s61, v3, v4
	v_readlane_b32 s61, v7, 11
	v_readlane_b32 s62, v7, 12
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s63, v7, 13
	v_xad_u32 v3, v3, s97, v4
	v_readlane_b32 s98, v9, 12
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s64, v7, 14
	v_readlane_b32 s65, v7, 15
	v_xad_u32 v3, v3, s81, v4
	v_readlane_b32 s66, v7, 16
	v_readlane_b32 s67, v7, 17
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s25, v4
	v_readlane_b32 s99, v9, 13
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s61, v4
	s_delay_alu instid0(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s100, v9, 14
	v_readlane_b32 s101, v9, 15
	v_readlane_b32 s102, v9, 16
	v_readlane_b32 s103, v9, 17
	v_xad_u32 v3, v3, s45, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s9, v4
	v_readlane_b32 s10, v9, 28
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s98, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s10, v4
	s_mov_b64 s[10:11], s[62:63]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[12:13], s[64:65]
	s_mov_b64 s[14:15], s[66:67]
	v_xad_u32 v3, v3, s82, v4
	s_mov_b64 s[66:67], s[98:99]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[68:69], s[100:101]
	s_mov_b64 s[70:71], s[102:103]
	v_xad_u32 v3, v3, s26, v4
	v_readlane_b32 s26, v6, 12
	v_readlane_b32 s99, v9, 29
	s_delay_alu instid0(VALU_DEP_3)
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s27, v6, 13
	v_readlane_b32 s100, v9, 30
	v_readlane_b32 s28, v6, 14
	v_readlane_b32 s101, v9, 31
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s10, v4
	v_readlane_b32 s29, v6, 15
	v_readlane_b32 s102, v8, 0
	v_readlane_b32 s30, v6, 16
	v_readlane_b32 s103, v8, 1
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s31, v6, 17
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_xad_u32 v3, v3, s46, v4
	v_readlane_b32 s51, v8, 29
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xad_u32 v3, v3, s26, v4
	v_lshrrev_b32_e32 v4, 3, v3
	v_readlane_b32 s52, v8, 30
	v_readlane_b32 s53, v8, 31
	v_readlane_b32 s54, v7, 0
	v_readlane_b32 s55, v7, 1
	v_xad_u32 v3, s67, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s99, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s83, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s51, v4
	s_mov_b64 s[50:51], s[14:15]
	s_mov_b64 s[48:49], s[12:13]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s11, v4
	v_readlane_b32 s11, v7, 29
	v_readlane_b32 s12, v7, 30
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s11, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s27, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s68, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s100, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s84, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s52, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s12, v4
	s_mov_b64 s[12:13], s[48:49]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_mov_b64 s[14:15], s[50:51]
	v_xad_u32 v3, v3, s28, v4
	v_readlane_b32 s49, v7, 31
	v_readlane_b32 s50, v6, 0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s69, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s101, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s85, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s53, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_sa_sdst(0)
	v_xad_u32 v3, v3, s13, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	s_wait_alu depctr_va_sdst(0)
	v_xad_u32 v3, v3, s49, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s29, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s70, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s102, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s86, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s54, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s14, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s50, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s30, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, s71, v3, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s103, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s87, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s55, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s15, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s19, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v4, 3, v3
	v_xad_u32 v3, v3, s31, v4
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	v_readlane_b32 s2, v9, 0
	v_readlane_b32 s3, v9, 1
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_b32 v0, v3, s[2:3]
	s_endpgm
.LBB0_4:
	v_dual_mov_b32 v3, v0 :: v_dual_lshlrev_b32 v0, 2, v0
	global_store_b32 v0, v3, s[2:3]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel wide_reload
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 512
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 104
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 32
		.amdhsa_round_robin_scheduling 0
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
	.set wide_reload.numbered_sgpr, 104
	.set wide_reload.num_named_barrier, 0
	.set wide_reload.private_seg_size, 0
	.set wide_reload.uses_vcc, 1
	.set wide_reload.uses_flat_scratch, 0
	.set wide_reload.has_dyn_sized_stack, 0
	.set wide_reload.has_recursion, 0
	.set wide_reload.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4048
; TotalNumSgprs: 106
; NumVgprs: 10
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 106
; NumVGPRsForWavesPerEU: 10
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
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
    .sgpr_count:     106
    .sgpr_spill_count: 110
    .symbol:         wide_reload.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
