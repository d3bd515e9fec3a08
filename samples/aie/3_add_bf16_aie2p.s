// Adds two bf16 arrays in fp32, 64 times 32 elements. The sum overwrites one of its terms.
	.text
	.globl	add_bf16
	.p2align	4
	.type	add_bf16,@function
add_bf16:
	mova r1, #60; nopb; nops; nopxm; nopv
	nopa; nopb; nops; movxm lc, #62; nopv
	nopa; nopb; nops; movxm ls, #.Lloop; nopv
	nopa; nopb; nops; movxm le, #.Lloop_end; nopv
	vlda.conv.fp32.bf16 cml0, [p0], #64; nopb; nops; nopxm; nopv
	vlda.conv.fp32.bf16 cml1, [p1], #64; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	vlda.conv.fp32.bf16 cml0, [p0], #64; nopb; nops; nopxm; vadd.f dm0, dm0, dm1, r1
	vlda.conv.fp32.bf16 cml1, [p1], #64; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop:
	vlda.conv.fp32.bf16 cml0, [p0], #64; nopb; nops; nopxm; vadd.f dm0, dm0, dm1, r1
	vlda.conv.fp32.bf16 cml1, [p1], #64; nopb; vst.conv.bf16.fp32 cml0, [p2], #64; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
.Lloop_end:
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; vadd.f dm0, dm0, dm1, r1
	nopa; nopb; vst.conv.bf16.fp32 cml0, [p2], #64; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; nops; nopxm; nopv
	nopa; nopb; vst.conv.bf16.fp32 cml0, [p2], #64; nopxm; nopv
	nopa; ret lr
	nop
	nop
	nop
	nop
	nop
.Lfunc_end0:
	.size	add_bf16, .Lfunc_end0-add_bf16
