; C = A * transpose(B), a GEMM that can be launched: it fills its own shared memory.
;
; A is M x K and B is N x K, both f16; C is M x N and f32. All are row-major, and all sizes are
; positive multiples of 64. Launch a grid of M/64 x N/64 blocks of 128 threads.
;
; The accumulators go round the loop as <2 x float>, which llc 21 keeps in 64-bit registers.
target datalayout = "e-p6:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%tile = type { float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float, float }

; Two stages, each a 64 x 64 tile of A and one of B. The swizzle repeats every 1024 bytes.
@stages = internal addrspace(3) global [32768 x i8] undef, align 1024

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()

define ptx_kernel void @gemm_pairs(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c, i32 %n, i32 %k) "nvvm.reqntid"="128" {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block.m = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block.n = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %first.m = shl i32 %block.m, 6
  %first.n = shl i32 %block.n, 6

  ; A thread copies 16-byte chunk tid % 8 of the rows tid / 8 + 0, 16, 32 and 48.
  %row = lshr i32 %tid, 3
  %chunk = and i32 %tid, 7
  %column = shl i32 %chunk, 3
  %rows16 = shl i32 %k, 4
  %a.row = add i32 %first.m, %row
  %a.line = mul i32 %a.row, %k
  %a.start = add i32 %a.line, %column
  %b.row = add i32 %first.n, %row
  %b.line = mul i32 %b.row, %k
  %b.start = add i32 %b.line, %column

  ; In the 128-byte swizzle, a row keeps chunk i at place i xor (row % 8).
  %phase = and i32 %row, 7
  %place = xor i32 %chunk, %phase
  %place.bytes = shl i32 %place, 4
  %row.bytes = shl i32 %row, 7
  %own.bytes = or i32 %row.bytes, %place.bytes
  br label %loop

loop:
  %done = phi i32 [ 0, %entry ], [ %done.next, %loop ]
  %pair0 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair0.next, %loop ]
  %pair1 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair1.next, %loop ]
  %pair2 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair2.next, %loop ]
  %pair3 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair3.next, %loop ]
  %pair4 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair4.next, %loop ]
  %pair5 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair5.next, %loop ]
  %pair6 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair6.next, %loop ]
  %pair7 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair7.next, %loop ]
  %pair8 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair8.next, %loop ]
  %pair9 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair9.next, %loop ]
  %pair10 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair10.next, %loop ]
  %pair11 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair11.next, %loop ]
  %pair12 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair12.next, %loop ]
  %pair13 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair13.next, %loop ]
  %pair14 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair14.next, %loop ]
  %pair15 = phi <2 x float> [ zeroinitializer, %entry ], [ %pair15.next, %loop ]

  %a.at = add i32 %a.start, %done
  %a.from0 = getelementptr half, ptr addrspace(1) %a, i32 %a.at
  %a.chunk0 = load <4 x i32>, ptr addrspace(1) %a.from0, align 16
  %a.from1 = getelementptr half, ptr addrspace(1) %a.from0, i32 %rows16
  %a.chunk1 = load <4 x i32>, ptr addrspace(1) %a.from1, align 16
  %a.from2 = getelementptr half, ptr addrspace(1) %a.from1, i32 %rows16
  %a.chunk2 = load <4 x i32>, ptr addrspace(1) %a.from2, align 16
  %a.from3 = getelementptr half, ptr addrspace(1) %a.from2, i32 %rows16
  %a.chunk3 = load <4 x i32>, ptr addrspace(1) %a.from3, align 16
  %b.at = add i32 %b.start, %done
  %b.from0 = getelementptr half, ptr addrspace(1) %b, i32 %b.at
  %b.chunk0 = load <4 x i32>, ptr addrspace(1) %b.from0, align 16
  %b.from1 = getelementptr half, ptr addrspace(1) %b.from0, i32 %rows16
  %b.chunk1 = load <4 x i32>, ptr addrspace(1) %b.from1, align 16
  %b.from2 = getelementptr half, ptr addrspace(1) %b.from1, i32 %rows16
  %b.chunk2 = load <4 x i32>, ptr addrspace(1) %b.from2, align 16
  %b.from3 = getelementptr half, ptr addrspace(1) %b.from2, i32 %rows16
  %b.chunk3 = load <4 x i32>, ptr addrspace(1) %b.from3, align 16

  ; Past this barrier, every warp has waited for the wgmmas that last read this stage.
  call void asm sideeffect "bar.sync 0;", "~{memory}"()
  %odd = and i32 %done, 64
  %stage.bytes = shl i32 %odd, 8
  %stage = getelementptr i8, ptr addrspace(3) @stages, i32 %stage.bytes
  %own = getelementptr i8, ptr addrspace(3) %stage, i32 %own.bytes
  %a.to0 = getelementptr i8, ptr addrspace(3) %own, i32 0
  store <4 x i32> %a.chunk0, ptr addrspace(3) %a.to0, align 16
  %a.to1 = getelementptr i8, ptr addrspace(3) %own, i32 2048
  store <4 x i32> %a.chunk1, ptr addrspace(3) %a.to1, align 16
  %a.to2 = getelementptr i8, ptr addrspace(3) %own, i32 4096
  store <4 x i32> %a.chunk2, ptr addrspace(3) %a.to2, align 16
  %a.to3 = getelementptr i8, ptr addrspace(3) %own, i32 6144
  store <4 x i32> %a.chunk3, ptr addrspace(3) %a.to3, align 16
  %b.to0 = getelementptr i8, ptr addrspace(3) %own, i32 8192
  store <4 x i32> %b.chunk0, ptr addrspace(3) %b.to0, align 16
  %b.to1 = getelementptr i8, ptr addrspace(3) %own, i32 10240
  store <4 x i32> %b.chunk1, ptr addrspace(3) %b.to1, align 16
  %b.to2 = getelementptr i8, ptr addrspace(3) %own, i32 12288
  store <4 x i32> %b.chunk2, ptr addrspace(3) %b.to2, align 16
  %b.to3 = getelementptr i8, ptr addrspace(3) %own, i32 14336
  store <4 x i32> %b.chunk3, ptr addrspace(3) %b.to3, align 16
  call void asm sideeffect "fence.proxy.async.shared::cta;", "~{memory}"()
  call void asm sideeffect "bar.sync 0;", "~{memory}"()

  ; A descriptor counts in 16 bytes. The constant is 0x4000004000010000: the 128-byte swizzle,
  ; 1024 bytes from one group of 8 rows to the next, and a leading offset that is not used.
  %address = ptrtoint ptr addrspace(3) %stage to i64
  %address.low = and i64 %address, 262143
  %address.field = lshr i64 %address.low, 4
  %a.desc0 = or i64 %address.field, 4611686293305360384
  %a.desc1 = add i64 %a.desc0, 2
  %a.desc2 = add i64 %a.desc0, 4
  %a.desc3 = add i64 %a.desc0, 6
  %b.desc0 = add i64 %a.desc0, 512
  %b.desc1 = add i64 %a.desc0, 514
  %b.desc2 = add i64 %a.desc0, 516
  %b.desc3 = add i64 %a.desc0, 518

  call void asm sideeffect "wgmma.fence.sync.aligned;", "~{memory}"()
  %in0 = extractelement <2 x float> %pair0, i64 0
  %in1 = extractelement <2 x float> %pair0, i64 1
  %in2 = extractelement <2 x float> %pair1, i64 0
  %in3 = extractelement <2 x float> %pair1, i64 1
  %in4 = extractelement <2 x float> %pair2, i64 0
  %in5 = extractelement <2 x float> %pair2, i64 1
  %in6 = extractelement <2 x float> %pair3, i64 0
  %in7 = extractelement <2 x float> %pair3, i64 1
  %in8 = extractelement <2 x float> %pair4, i64 0
  %in9 = extractelement <2 x float> %pair4, i64 1
  %in10 = extractelement <2 x float> %pair5, i64 0
  %in11 = extractelement <2 x float> %pair5, i64 1
  %in12 = extractelement <2 x float> %pair6, i64 0
  %in13 = extractelement <2 x float> %pair6, i64 1
  %in14 = extractelement <2 x float> %pair7, i64 0
  %in15 = extractelement <2 x float> %pair7, i64 1
  %in16 = extractelement <2 x float> %pair8, i64 0
  %in17 = extractelement <2 x float> %pair8, i64 1
  %in18 = extractelement <2 x float> %pair9, i64 0
  %in19 = extractelement <2 x float> %pair9, i64 1
  %in20 = extractelement <2 x float> %pair10, i64 0
  %in21 = extractelement <2 x float> %pair10, i64 1
  %in22 = extractelement <2 x float> %pair11, i64 0
  %in23 = extractelement <2 x float> %pair11, i64 1
  %in24 = extractelement <2 x float> %pair12, i64 0
  %in25 = extractelement <2 x float> %pair12, i64 1
  %in26 = extractelement <2 x float> %pair13, i64 0
  %in27 = extractelement <2 x float> %pair13, i64 1
  %in28 = extractelement <2 x float> %pair14, i64 0
  %in29 = extractelement <2 x float> %pair14, i64 1
  %in30 = extractelement <2 x float> %pair15, i64 0
  %in31 = extractelement <2 x float> %pair15, i64 1
  %sum = call %tile asm sideeffect "wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $64, $68, 1, 1, 1, 0, 0;\0A\09wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $65, $69, 1, 1, 1, 0, 0;\0A\09wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $66, $70, 1, 1, 1, 0, 0;\0A\09wgmma.mma_async.sync.aligned.m64n64k16.f32.f16.f16 {$0,$1,$2,$3,$4,$5,$6,$7,$8,$9,$10,$11,$12,$13,$14,$15,$16,$17,$18,$19,$20,$21,$22,$23,$24,$25,$26,$27,$28,$29,$30,$31}, $67, $71, 1, 1, 1, 0, 0;", "=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,=f,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,l,l,l,l,l,l,l,l,~{memory}"(float %in0, float %in1, float %in2, float %in3, float %in4, float %in5, float %in6, float %in7, float %in8, float %in9, float %in10, float %in11, float %in12, float %in13, float %in14, float %in15, float %in16, float %in17, float %in18, float %in19, float %in20, float %in21, float %in22, float %in23, float %in24, float %in25, float %in26, float %in27, float %in28, float %in29, float %in30, float %in31, i64 %a.desc0, i64 %a.desc1, i64 %a.desc2, i64 %a.desc3, i64 %b.desc0, i64 %b.desc1, i64 %b.desc2, i64 %b.desc3)
  %out0 = extractvalue %tile %sum, 0
  %out1 = extractvalue %tile %sum, 1
  %out2 = extractvalue %tile %sum, 2
  %out3 = extractvalue %tile %sum, 3
  %out4 = extractvalue %tile %sum, 4
  %out5 = extractvalue %tile %sum, 5
  %out6 = extractvalue %tile %sum, 6
  %out7 = extractvalue %tile %sum, 7
  %out8 = extractvalue %tile %sum, 8
  %out9 = extractvalue %tile %sum, 9
  %out10 = extractvalue %tile %sum, 10
  %out11 = extractvalue %tile %sum, 11
  %out12 = extractvalue %tile %sum, 12
  %out13 = extractvalue %tile %sum, 13
  %out14 = extractvalue %tile %sum, 14
  %out15 = extractvalue %tile %sum, 15
  %out16 = extractvalue %tile %sum, 16
  %out17 = extractvalue %tile %sum, 17
  %out18 = extractvalue %tile %sum, 18
  %out19 = extractvalue %tile %sum, 19
  %out20 = extractvalue %tile %sum, 20
  %out21 = extractvalue %tile %sum, 21
  %out22 = extractvalue %tile %sum, 22
  %out23 = extractvalue %tile %sum, 23
  %out24 = extractvalue %tile %sum, 24
  %out25 = extractvalue %tile %sum, 25
  %out26 = extractvalue %tile %sum, 26
  %out27 = extractvalue %tile %sum, 27
  %out28 = extractvalue %tile %sum, 28
  %out29 = extractvalue %tile %sum, 29
  %out30 = extractvalue %tile %sum, 30
  %out31 = extractvalue %tile %sum, 31
  %pair0.half = insertelement <2 x float> poison, float %out0, i64 0
  %pair0.next = insertelement <2 x float> %pair0.half, float %out1, i64 1
  %pair1.half = insertelement <2 x float> poison, float %out2, i64 0
  %pair1.next = insertelement <2 x float> %pair1.half, float %out3, i64 1
  %pair2.half = insertelement <2 x float> poison, float %out4, i64 0
  %pair2.next = insertelement <2 x float> %pair2.half, float %out5, i64 1
  %pair3.half = insertelement <2 x float> poison, float %out6, i64 0
  %pair3.next = insertelement <2 x float> %pair3.half, float %out7, i64 1
  %pair4.half = insertelement <2 x float> poison, float %out8, i64 0
  %pair4.next = insertelement <2 x float> %pair4.half, float %out9, i64 1
  %pair5.half = insertelement <2 x float> poison, float %out10, i64 0
  %pair5.next = insertelement <2 x float> %pair5.half, float %out11, i64 1
  %pair6.half = insertelement <2 x float> poison, float %out12, i64 0
  %pair6.next = insertelement <2 x float> %pair6.half, float %out13, i64 1
  %pair7.half = insertelement <2 x float> poison, float %out14, i64 0
  %pair7.next = insertelement <2 x float> %pair7.half, float %out15, i64 1
  %pair8.half = insertelement <2 x float> poison, float %out16, i64 0
  %pair8.next = insertelement <2 x float> %pair8.half, float %out17, i64 1
  %pair9.half = insertelement <2 x float> poison, float %out18, i64 0
  %pair9.next = insertelement <2 x float> %pair9.half, float %out19, i64 1
  %pair10.half = insertelement <2 x float> poison, float %out20, i64 0
  %pair10.next = insertelement <2 x float> %pair10.half, float %out21, i64 1
  %pair11.half = insertelement <2 x float> poison, float %out22, i64 0
  %pair11.next = insertelement <2 x float> %pair11.half, float %out23, i64 1
  %pair12.half = insertelement <2 x float> poison, float %out24, i64 0
  %pair12.next = insertelement <2 x float> %pair12.half, float %out25, i64 1
  %pair13.half = insertelement <2 x float> poison, float %out26, i64 0
  %pair13.next = insertelement <2 x float> %pair13.half, float %out27, i64 1
  %pair14.half = insertelement <2 x float> poison, float %out28, i64 0
  %pair14.next = insertelement <2 x float> %pair14.half, float %out29, i64 1
  %pair15.half = insertelement <2 x float> poison, float %out30, i64 0
  %pair15.next = insertelement <2 x float> %pair15.half, float %out31, i64 1
  call void asm sideeffect "wgmma.commit_group.sync.aligned;", "~{memory}"()
  call void asm sideeffect "wgmma.wait_group.sync.aligned 1;", "~{memory}"()
  %done.next = add i32 %done, 64
  %more = icmp slt i32 %done.next, %k
  br i1 %more, label %loop, label %exit, !llvm.loop !0

exit:
  call void asm sideeffect "wgmma.wait_group.sync.aligned 0;", "~{memory}"()

  ; Pair i belongs at row 16 * warp + lane / 4 + 8 * (i % 2), column 2 * (lane % 4) + 8 * (i / 2).
  %warp = lshr i32 %tid, 5
  %warp.row = shl i32 %warp, 4
  %quad = lshr i32 %tid, 2
  %lane.row = and i32 %quad, 7
  %tile.row = or i32 %warp.row, %lane.row
  %c.row = add i32 %first.m, %tile.row
  %in.quad = and i32 %tid, 3
  %tile.column = shl i32 %in.quad, 1
  %c.column = add i32 %first.n, %tile.column
  %c.line = mul i32 %c.row, %n
  %c.at = add i32 %c.line, %c.column
  %rows8 = shl i32 %n, 3
  %c.to0 = getelementptr float, ptr addrspace(1) %c, i32 %c.at
  %c.to1 = getelementptr float, ptr addrspace(1) %c.to0, i32 %rows8
  %c.to2 = getelementptr float, ptr addrspace(1) %c.to0, i32 8
  %c.to3 = getelementptr float, ptr addrspace(1) %c.to1, i32 8
  %c.to4 = getelementptr float, ptr addrspace(1) %c.to0, i32 16
  %c.to5 = getelementptr float, ptr addrspace(1) %c.to1, i32 16
  %c.to6 = getelementptr float, ptr addrspace(1) %c.to0, i32 24
  %c.to7 = getelementptr float, ptr addrspace(1) %c.to1, i32 24
  %c.to8 = getelementptr float, ptr addrspace(1) %c.to0, i32 32
  %c.to9 = getelementptr float, ptr addrspace(1) %c.to1, i32 32
  %c.to10 = getelementptr float, ptr addrspace(1) %c.to0, i32 40
  %c.to11 = getelementptr float, ptr addrspace(1) %c.to1, i32 40
  %c.to12 = getelementptr float, ptr addrspace(1) %c.to0, i32 48
  %c.to13 = getelementptr float, ptr addrspace(1) %c.to1, i32 48
  %c.to14 = getelementptr float, ptr addrspace(1) %c.to0, i32 56
  %c.to15 = getelementptr float, ptr addrspace(1) %c.to1, i32 56
  store <2 x float> %pair0.next, ptr addrspace(1) %c.to0, align 8
  store <2 x float> %pair1.next, ptr addrspace(1) %c.to1, align 8
  store <2 x float> %pair2.next, ptr addrspace(1) %c.to2, align 8
  store <2 x float> %pair3.next, ptr addrspace(1) %c.to3, align 8
  store <2 x float> %pair4.next, ptr addrspace(1) %c.to4, align 8
  store <2 x float> %pair5.next, ptr addrspace(1) %c.to5, align 8
  store <2 x float> %pair6.next, ptr addrspace(1) %c.to6, align 8
  store <2 x float> %pair7.next, ptr addrspace(1) %c.to7, align 8
  store <2 x float> %pair8.next, ptr addrspace(1) %c.to8, align 8
  store <2 x float> %pair9.next, ptr addrspace(1) %c.to9, align 8
  store <2 x float> %pair10.next, ptr addrspace(1) %c.to10, align 8
  store <2 x float> %pair11.next, ptr addrspace(1) %c.to11, align 8
  store <2 x float> %pair12.next, ptr addrspace(1) %c.to12, align 8
  store <2 x float> %pair13.next, ptr addrspace(1) %c.to13, align 8
  store <2 x float> %pair14.next, ptr addrspace(1) %c.to14, align 8
  store <2 x float> %pair15.next, ptr addrspace(1) %c.to15, align 8
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
