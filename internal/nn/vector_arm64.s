//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// OPERANDS loads the tile at R0: R1 is a, R2 is b, R3 and R6 are c, R4 is the depth and R5 a's
// column step.
#define OPERANDS \
	MOVD tile_a(R0), R1; \
	MOVD tile_b(R0), R2; \
	MOVD tile_c(R0), R3; \
	MOVD tile_depth(R0), R4; \
	MOVD tile_aColStep(R0), R5; \
	MOVD R3, R6

// LOAD and STORE move one strip's row at p, and advance p.
#define LOAD(p, step, a, b, c, d) VLD1 (p), [a.S4, b.S4, c.S4, d.S4]; ADD step, p
#define STORE(p, step, a, b, c, d) VST1 [a.S4, b.S4, c.S4, d.S4], (p); ADD step, p

// STRIP loads the next row of the strip at p into V24 to V27, and FACTOR the next number of the
// row at p into V28.
#define STRIP(p) VLD1.P 64(p), [V24.S4, V25.S4, V26.S4, V27.S4]
#define FACTOR(p) VLD1R (p), [V28.S4]; ADD R5, p

// TERM adds their product.
#define TERM(a, b, c, d) \
	VFMLA V24.S4, V28.S4, a.S4; \
	VFMLA V25.S4, V28.S4, b.S4; \
	VFMLA V26.S4, V28.S4, c.S4; \
	VFMLA V27.S4, V28.S4, d.S4

// func mulTile(t *tile)
TEXT ·mulTile(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	OPERANDS
	MOVD tile_cStep(R0), R7
	MOVD tile_aRowStep(R0), R8
	ADD  R8, R1, R9
	ADD  R8, R9, R10
	ADD  R8, R10, R11
	ADD  R8, R11, R12
	ADD  R8, R12, R13
	LOAD(R6, R7, V0, V1, V2, V3)
	LOAD(R6, R7, V4, V5, V6, V7)
	LOAD(R6, R7, V8, V9, V10, V11)
	LOAD(R6, R7, V12, V13, V14, V15)
	LOAD(R6, R7, V16, V17, V18, V19)
	LOAD(R6, R7, V20, V21, V22, V23)

loop:
	STRIP(R2)
	FACTOR(R1); TERM(V0, V1, V2, V3)
	FACTOR(R9); TERM(V4, V5, V6, V7)
	FACTOR(R10); TERM(V8, V9, V10, V11)
	FACTOR(R11); TERM(V12, V13, V14, V15)
	FACTOR(R12); TERM(V16, V17, V18, V19)
	FACTOR(R13); TERM(V20, V21, V22, V23)
	SUBS $1, R4
	BNE  loop

	STORE(R3, R7, V0, V1, V2, V3)
	STORE(R3, R7, V4, V5, V6, V7)
	STORE(R3, R7, V8, V9, V10, V11)
	STORE(R3, R7, V12, V13, V14, V15)
	STORE(R3, R7, V16, V17, V18, V19)
	STORE(R3, R7, V20, V21, V22, V23)
	RET

// func mulWideRow(t *tile)
TEXT ·mulWideRow(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	OPERANDS
	MOVD tile_bStripStep(R0), R8
	ADD  R8, R2, R9
	ADD  R8, R9, R10
	ADD  R8, R10, R11
	LOAD(R6, $64, V0, V1, V2, V3)
	LOAD(R6, $64, V4, V5, V6, V7)
	LOAD(R6, $64, V8, V9, V10, V11)
	LOAD(R6, $64, V12, V13, V14, V15)

loop:
	FACTOR(R1)
	STRIP(R2); TERM(V0, V1, V2, V3)
	STRIP(R9); TERM(V4, V5, V6, V7)
	STRIP(R10); TERM(V8, V9, V10, V11)
	STRIP(R11); TERM(V12, V13, V14, V15)
	SUBS $1, R4
	BNE  loop

	STORE(R3, $64, V0, V1, V2, V3)
	STORE(R3, $64, V4, V5, V6, V7)
	STORE(R3, $64, V8, V9, V10, V11)
	STORE(R3, $64, V12, V13, V14, V15)
	RET

// func mulRow(t *tile)
TEXT ·mulRow(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	OPERANDS
	LOAD(R6, $64, V0, V1, V2, V3)

loop:
	FACTOR(R1)
	STRIP(R2); TERM(V0, V1, V2, V3)
	SUBS $1, R4
	BNE  loop

	STORE(R3, $64, V0, V1, V2, V3)
	RET
