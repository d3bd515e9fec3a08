// Four dot products. Every pair of factors passes through x0 and x1.
	.text
	.globl	dot
	.p2align	4
	.type	dot,@function
dot:
	nopa; nopb; nops; jz r0, #.Lexit; nopv
	nop
	nop
	nop
	nop
	nopa; nopb; nops
	nopa; nopb; nops; nopx; add.nc lc, r0, #-1; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
	nopa; vldb wl0, [p1], #32; nops; nopxm; nopv
	nopa; vldb wh0, [p1], #32; nops; nopxm; nopv
	vlda wl0, [p0], #32; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	vlda wh0, [p0], #32; nopb; nops; nopxm; nopv
	nopa; vldb wl0, [p1], #32; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; vldb wh0, [p1], #32; nops; nopxm; nopv
	vlda wl0, [p0], #32; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; nopb; nops; nopxm; nopv
	vlda wh0, [p0], #32; nopb; nops; nopxm; vmac cm0, cm0, x1, x2, r2
	nopa; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop:
	nopa; vldb wl0, [p1], #32; nops; nopxm; vmac cm1, cm1, x1, x2, r2
	nopa; vldb wh0, [p1], #32; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	vlda wl0, [p0], #32; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac cm2, cm2, x1, x2, r2
	vlda wh0, [p0], #32; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; vldb wl0, [p1], #32; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac cm3, cm3, x1, x2, r2
	nopa; vldb wh0, [p1], #32; nops; nopxm; nopv
	vlda wl0, [p0], #32; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; nopb; nops; nopxm; nopv
	vlda wh0, [p0], #32; nopb; nops; nopxm; vmac cm0, cm0, x1, x2, r2
	nopa; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
.Lloop_end:
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac cm1, cm1, x1, x2, r2
	nopa; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac cm2, cm2, x1, x2, r2
	nopa; nopb; nops; nopx; vshuffle x1, x0, x0, r1; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vmac cm3, cm3, x1, x2, r2
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
.Lexit:
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	dot, .Lfunc_end0-dot
