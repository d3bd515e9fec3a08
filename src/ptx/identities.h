/* Recognizes arithmetic that ptxas may reduce to a move, and so remove. */
#ifndef PTX_IDENTITIES_H
#define PTX_IDENTITIES_H

#include "ptx/function.h"

/* Errs towards yes: that costs a missed rewrite or a spare copy, and the other error a race or a changed rounding. */
bool ptx_may_be_move(const struct ptx_function *function, const struct insn *insn);

#endif
