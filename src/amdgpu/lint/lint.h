/* The machine's rules, held against one function with no original to excuse a fault; and the repair of what they find.
 *
 * In a compiler's text all of LLVM's rules count. Elsewhere those are left out that only guard against a page fault
 * under XNACK, or that LLVM keeps for caution, since tuned code breaks them on purpose.
 */
#ifndef AMDGPU_LINT_LINT_H
#define AMDGPU_LINT_LINT_H

#include "amdgpu/legalize/counters.h"
#include "amdgpu/legalize/distances.h"
#include "report/findings.h"
#include "text/edits.h"

/* Adds the findings that no comment excuses. Their texts live in the arena. */
void amdgpu_lint(const struct amdgpu_function *function, struct lint_findings *findings, struct arena *arena);

/* Cures what it can, proves that nothing else has changed, prints the edits and notes them for amdgpu_declare. Returns
 * how many faults it cured, and adds those that it should have cured and could not.
 */
uint32_t amdgpu_repair(const struct amdgpu_function *function, bool at_any_cost, struct edits *edits,
                       struct lint_findings *left, struct arena *arena);

/* The rest is what the files of this folder share. */

enum {
	NEAR = 64 /* instructions in which the other one of a longer sequence is looked for */
};

enum amdgpu_remedy {
	REMEDY_NONE,
	REMEDY_ADD_BEFORE,
	REMEDY_ADD_AFTER,
	REMEDY_SPLIT_PACKED,
	REMEDY_SPLIT_DUAL,
	REMEDY_RAISE_COUNTS,
};

struct amdgpu_fault {
	const char *name, *what;
	uint32_t index, other; /* instructions; the second is 0 if there is none */
	enum amdgpu_remedy remedy;
	const char *cure; /* null if the remedy adds something: */
	struct amdgpu_required_wait padding;
	const struct amdgpu_wait_counts *counts; /* may be null */
};

struct amdgpu_linter {
	struct arena *arena;
	struct amdgpu_machine machine;
	struct amdgpu_code code;
	bool is_compiled;
	ARRAY(struct amdgpu_fault) faults; /* in text order, once all are found */
};

/* All but those of lanes, which no repair cures. */
struct amdgpu_linter *amdgpu_find_faults(const struct amdgpu_function *function, struct arena *arena);
void amdgpu_find_missing_waits(struct amdgpu_linter *linter);
void amdgpu_find_missing_guards(struct amdgpu_linter *linter);
void amdgpu_find_unwritten_lanes(struct amdgpu_linter *linter);
/* The instructions that a remedy adds, each followed by a line end. */
const char *amdgpu_added_text(const struct amdgpu_linter *linter, const struct amdgpu_fault *fault);
void amdgpu_describe_faults(const struct amdgpu_linter *linter, struct lint_findings *findings);

static inline const struct insn *linter_insn(const struct amdgpu_linter *linter, uint32_t index)
{
	return &linter->code.function->fn.insns.items[index];
}

static inline void linter_add(struct amdgpu_linter *linter, struct amdgpu_fault fault)
{
	uint32_t offset = amdgpu_instruction_at(&linter->code, fault.index)->offset;

	if (!finding_is_excused(linter->code.function->module->source, offset, fault.name))
		PUSH(linter->arena, &linter->faults, fault);
}

#endif
