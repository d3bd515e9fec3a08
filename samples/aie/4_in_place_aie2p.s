// Adds x1 to an array in place. Both pointers start as one, so the addresses are known to differ.
	.text
	.globl	bias
	.p2align	4
	.type	bias,@function
bias:
	nopa; nopb; nops; nopx; mov p1, p0; nopv
	nopa; nopb; nops; nopx; add.nc lc, r0, #0; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
.Lloop:
	nopa; vldb x0, [p0], #64; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopx; vadd.16 x0, x0, x1; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop_end:
	nopa; nopb; vst x0, [p1], #64; nopxm; nopv
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	bias, .Lfunc_end0-bias
