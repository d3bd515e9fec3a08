// One accumulator takes every product in turn: a true recurrence.
	.text
	.globl	chain
	.p2align	4
	.type	chain,@function
chain:
	nopa; nopb; nops; nopx; add.nc lc, r0, #-2; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
	nopa; vldb x0, [p0], #64; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; vldb x0, [p0], #64; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop:
	nopa; vldb x0, [p0], #64; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac.f dm0, dm0, x0, x1, r1
.Lloop_end:
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac.f dm0, dm0, x0, x1, r1
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac.f dm0, dm0, x0, x1, r1
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	chain, .Lfunc_end0-chain
