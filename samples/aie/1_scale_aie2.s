// out[i] = 3 * in[i] + 1. The load and the arithmetic share r2.
	.text
	.globl	scale
	.p2align	4
	.type	scale,@function
scale:
	mova r3, #3; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopx; add.nc lc, r0, #-2; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
	lda r2, [p0], #4; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	lda r2, [p0], #4; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; mul r2, r2, r3; nopm; nopv
.Lloop:
	lda r2, [p0], #4; nopb; nops; nopxm; nopv
	nopa; nopb; nops; add r2, r2, #1; nopm; nopv
	nopa; nopb; st r2, [p1], #4; nopxm; nopv
.Lloop_end:
	nopa; nopb; nops; mul r2, r2, r3; nopm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; add r2, r2, #1; nopm; nopv
	nopa; nopb; st r2, [p1], #4; nopxm; nopv
	nopa; nopb; nops; mul r2, r2, r3; nopm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; add r2, r2, #1; nopm; nopv
	nopa; nopb; st r2, [p1], #4; nopxm; nopv
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	scale, .Lfunc_end0-scale
