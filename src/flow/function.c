#include "flow/function.h"

bool insn_writes(const struct insn *insn, uint32_t piece)
{
	EACH_REF (ref, insn)
		if (ref->piece == piece && ref_writes(ref))
			return true;
	return false;
}

uint32_t function_add_piece(struct function *fn, uint32_t bits)
{
	PUSH(fn->arena, &fn->pieces, (struct piece){.bits = bits, .name = NONE});
	return fn->pieces.count - 1;
}

struct function function_clone(const struct function *fn)
{
	struct function clone = *fn;

	clone.pieces.items = arena_copy(fn->arena, fn->pieces.items, fn->pieces.count, sizeof(struct piece));
	clone.pieces.capacity = fn->pieces.count;
	clone.insns.items = arena_copy(fn->arena, fn->insns.items, fn->insns.count, sizeof(struct insn));
	clone.insns.capacity = fn->insns.count;
	for (uint32_t i = 0; i < clone.insns.count; i++) {
		struct insn *insn = &clone.insns.items[i];

		insn->refs = arena_copy(fn->arena, insn->refs, insn->ref_count, sizeof(struct ref));
	}
	return clone;
}
