/* The steps of register allocation: coalesce, spill until the pressure fits, and assign. They know no mnemonic. */
#ifndef REGALLOC_REGALLOC_H
#define REGALLOC_REGALLOC_H

#include "regalloc/merge_sets.h"

enum {
	REGALLOC_NO_FILE = IR_MAX_FILES
};

/* ranges.c. The most values that are live at once, by file. */
void regalloc_find_peaks(const struct ir *ir, uint32_t peaks[IR_MAX_FILES]);

/* coalesce.c. Takes SSA form, and leaves one variable for each register of each merge set. Removes the copies whose
 * sides are in the files of a mask, where it can, and returns how many those are.
 */
uint32_t regalloc_coalesce(struct ir *ir, uint8_t files);
/* untangle.c. Tuples that overlap in part join into sets that are wide and mostly empty. This gives their readers
 * copies, which the coalescer removes as far as the sets stay narrow. Takes the variables of ir_leave_ssa.
 */
void regalloc_untangle(struct ir *ir, uint8_t copy_files);
/* unspill.c. Moves all values of a file that only copies name, or that may be in the other one, to that file. Not for
 * SSA form. */
void regalloc_unspill(struct ir *ir, uint8_t from, uint8_t to, uint8_t copy_files);

struct spill_request {
	uint8_t file, backing;  /* with REGALLOC_NO_FILE only what can be rematerialized leaves its register */
	uint8_t copy_files;     /* for ir_new_copy */
	uint32_t limit;         /* on the pressure */
	uint32_t longest_remat; /* in operations */
	uint32_t chunk;         /* so many registers of a tuple count, and leave, together; at least 1 */
	bool copies_whole;      /* the target can copy inactive lanes too, where an operand of a copy is IR_WHOLE */
	bool remats_loads;
	bool reads_scalars;  /* a remat sequence may prolong the life of values in files without lanes */
	uint8_t reload_hold; /* for the results of reloads */
};

/* spill.c. Takes the variables of ir_leave_ssa. False, with nothing changed, if the limit cannot be met. Stores that no
 * reload needs are left to ir_remove_dead_code.
 */
bool regalloc_spill(struct ir *ir, const struct spill_request *request);

/* Two variables should be in registers that differ modulo 4, or else in one block. */
struct bank_rule {
	uint32_t variables[2];
	bool is_optional, is_for_blocks;
};

/* What an assignment should honour if it can. */
struct assignment_rules {
	struct merge_sets sets;
	struct parities parities;
	ARRAY(struct bank_rule) banks;
};

/* Tuples pack better if no rule for parities can ask for an odd one. */
struct assignment_rules *regalloc_new_rules(const struct ir *ir, bool aligns_tuples);

enum assignment_manner {
	ASSIGN_BY_RULES, /* and by hints; it rather fails than breaks a rule */
	ASSIGN_BY_HINTS,
	ASSIGN_AFRESH,
	ASSIGN_TIGHTLY, /* without holds and optional rules either */
};

/* assign.c. Takes the variables of regalloc_coalesce, and gives a place to each operand in the files of a mask. False,
 * with nothing changed, if it finds no way.
 */
bool regalloc_assign(struct ir *ir, const struct assignment_rules *rules, uint8_t files, enum assignment_manner manner);

#endif
