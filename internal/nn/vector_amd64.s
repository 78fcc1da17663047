//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// OPERANDS loads the tile at AX: SI is a, DI is b, DX is c, CX is the depth and R9 a's column step.
#define OPERANDS \
	MOVQ tile_a(AX), SI; \
	MOVQ tile_b(AX), DI; \
	MOVQ tile_c(AX), DX; \
	MOVQ tile_depth(AX), CX; \
	MOVQ tile_aColStep(AX), R9

// LOAD and STORE move one strip's row at p, and advance p.
#define LOAD(p, step, lo, hi) VMOVUPS (p), lo; VMOVUPS 32(p), hi; ADDQ step, p
#define STORE(p, step, lo, hi) VMOVUPS lo, (p); VMOVUPS hi, 32(p); ADDQ step, p

// TERM adds the number at x times the strip's row in Y12 and Y13.
#define TERM(x, lo, hi) VBROADCASTSS x, Y14; VFMADD231PS Y12, Y14, lo; VFMADD231PS Y13, Y14, hi

// NEXT moves on to the next term of the sums.
#define NEXT ADDQ R9, SI; ADDQ $64, DI; DECQ CX

// func mulTile(t *tile)
TEXT ·mulTile(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	OPERANDS
	MOVQ tile_aRowStep(AX), R8
	LEAQ (R8)(R8*2), R11
	LEAQ (R8)(R8*4), R12
	MOVQ tile_cStep(AX), R10
	MOVQ DX, BX
	LOAD(BX, R10, Y0, Y1)
	LOAD(BX, R10, Y2, Y3)
	LOAD(BX, R10, Y4, Y5)
	LOAD(BX, R10, Y6, Y7)
	LOAD(BX, R10, Y8, Y9)
	LOAD(BX, R10, Y10, Y11)
	PCALIGN $32

loop:
	VMOVUPS (DI), Y12
	VMOVUPS 32(DI), Y13
	TERM((SI), Y0, Y1)
	TERM((SI)(R8*1), Y2, Y3)
	TERM((SI)(R8*2), Y4, Y5)
	TERM((SI)(R11*1), Y6, Y7)
	TERM((SI)(R8*4), Y8, Y9)
	TERM((SI)(R12*1), Y10, Y11)
	NEXT
	JNZ loop

	STORE(DX, R10, Y0, Y1)
	STORE(DX, R10, Y2, Y3)
	STORE(DX, R10, Y4, Y5)
	STORE(DX, R10, Y6, Y7)
	STORE(DX, R10, Y8, Y9)
	STORE(DX, R10, Y10, Y11)
	VZEROUPPER
	RET

// func mulWideRow(t *tile)
TEXT ·mulWideRow(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	OPERANDS
	MOVQ tile_bStripStep(AX), R8
	LEAQ (R8)(R8*2), R11
	MOVQ DX, BX
	LOAD(BX, $64, Y0, Y1)
	LOAD(BX, $64, Y2, Y3)
	LOAD(BX, $64, Y4, Y5)
	LOAD(BX, $64, Y6, Y7)

loop:
	VBROADCASTSS (SI), Y14
	VFMADD231PS  (DI), Y14, Y0
	VFMADD231PS  32(DI), Y14, Y1
	VFMADD231PS  (DI)(R8*1), Y14, Y2
	VFMADD231PS  32(DI)(R8*1), Y14, Y3
	VFMADD231PS  (DI)(R8*2), Y14, Y4
	VFMADD231PS  32(DI)(R8*2), Y14, Y5
	VFMADD231PS  (DI)(R11*1), Y14, Y6
	VFMADD231PS  32(DI)(R11*1), Y14, Y7
	NEXT
	JNZ          loop

	STORE(DX, $64, Y0, Y1)
	STORE(DX, $64, Y2, Y3)
	STORE(DX, $64, Y4, Y5)
	STORE(DX, $64, Y6, Y7)
	VZEROUPPER
	RET

// func mulRow(t *tile)
TEXT ·mulRow(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	OPERANDS
	LOAD(DX, $0, Y0, Y1)

loop:
	LOAD(DI, $0, Y12, Y13)
	TERM((SI), Y0, Y1)
	NEXT
	JNZ loop

	STORE(DX, $0, Y0, Y1)
	VZEROUPPER
	RET

// func tanhBlocks(xs *float32, blocks int, terms *[8]float32)
TEXT ·tanhBlocks(SB), NOSPLIT, $0-24
	MOVQ         xs+0(FP), SI
	MOVQ         blocks+8(FP), CX
	MOVQ         terms+16(FP), AX
	VBROADCASTSS (AX), Y4
	VBROADCASTSS 4(AX), Y5
	VBROADCASTSS 8(AX), Y6
	VBROADCASTSS 12(AX), Y7
	VBROADCASTSS 16(AX), Y8
	VBROADCASTSS 20(AX), Y9
	VBROADCASTSS 24(AX), Y10
	VBROADCASTSS 28(AX), Y11

loop:
	VMINPS      (SI), Y4, Y0
	VMAXPS      Y0, Y5, Y0   // x
	VMULPS      Y0, Y0, Y1   // its square
	VADDPS      Y6, Y1, Y2
	VFMADD213PS Y7, Y1, Y2
	VFMADD213PS Y8, Y1, Y2
	VMULPS      Y0, Y2, Y2   // the numerator
	VMOVAPS     Y9, Y3
	VFMADD213PS Y10, Y1, Y3
	VFMADD213PS Y11, Y1, Y3
	VFMADD213PS Y8, Y1, Y3   // the denominator
	VDIVPS      Y3, Y2, Y2
	VMOVUPS     Y2, (SI)
	ADDQ        $32, SI
	DECQ        CX
	JNZ         loop

	VZEROUPPER
	RET

// func addBlocks(dst, src *float32, blocks int, scale float32)
TEXT ·addBlocks(SB), NOSPLIT, $0-28
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         blocks+16(FP), CX
	VBROADCASTSS scale+24(FP), Y1

loop:
	VMOVUPS     (DI), Y0
	VFMADD231PS (SI), Y1, Y0
	VMOVUPS     Y0, (DI)
	ADDQ        $32, SI
	ADDQ        $32, DI
	DECQ        CX
	JNZ         loop

	VZEROUPPER
	RET
