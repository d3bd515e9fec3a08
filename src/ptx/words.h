/* Recognizes instructions that handle whole 32-bit words, however their types group them. */
#ifndef PTX_WORDS_H
#define PTX_WORDS_H

#include "ptx/function.h"

/* The words that a mov, or a cvt that only drops a high word, transfers; null for any other instruction. */
const struct ptx_transfer *ptx_find_transfer(const struct ptx_function *function, const struct insn *insn);
/* Whether the instruction is a prmt that leaves each byte of one register in place. ptxas keeps it where it would
 * remove a mov. */
bool ptx_is_identity_permute(const struct ptx_function *function, const struct insn *insn);

/* A plain ld or st whose data fill their registers exactly. */
struct ptx_word_access {
	uint32_t data_operand;
	uint32_t words;
};

bool ptx_find_word_access(const struct ptx_function *function, const struct insn *insn, struct ptx_word_access *access);
/* Adds the access's mnemonic without its vector size and type. */
void ptx_add_untyped_mnemonic(struct buffer *out, const struct ptx_function *function, const struct insn *insn);

#endif
