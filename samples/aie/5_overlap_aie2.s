// Widens, adds and narrows between buffers that may overlap, so each load waits for the store before it.
	.text
	.globl	requantize
	.p2align	4
	.type	requantize,@function
requantize:
	nopa; nopb; nops; nopx; mov s0, r1; nopv
	nopa; nopb; nops; nopx; add.nc lc, r0, #0; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
.Lloop:
	vlda.ups.s32.d8 cm0, s0, [p0], #32; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vadd cm0, cm0, cm1, r2
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; vst.srs.d8.s32 cm0, s0, [p1], #32; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop_end:
	nopa; nopb; nops; nopxm; nopv
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	requantize, .Lfunc_end0-requantize
