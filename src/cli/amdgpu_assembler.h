/* LLVM's assembler for AMDGPU, which must be told on its command line what the text already says. */
#ifndef CLI_AMDGPU_ASSEMBLER_H
#define CLI_AMDGPU_ASSEMBLER_H

#include <stdbool.h>

struct assembly {
	const char *text; /* ends in a NUL */
	char *input_path, *output_path;
	char **options; /* those of GNU as, without the input and -o; ends in null */
	const char *error_path;
};

/* Whether the text has an .amdgcn_target directive. */
bool is_amdgpu_text(const char *text);
/* clang or llvm-mc: $REGMEND_AS, else the clang that runs us, else clang on PATH. Null after a message. */
char *find_amdgpu_assembler(void);
/* Returns the exit status. What the assembler printed is left in the file at error_path. */
int assemble_amdgpu(char *assembler, const struct assembly *assembly);

#endif
