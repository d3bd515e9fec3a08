/* Turns an edited function into edits of its text, and declares the registers that it now needs. */
#ifndef PTX_PRINT_H
#define PTX_PRINT_H

#include "ptx/function.h"
#include "text/edits.h"

void ptx_print(const struct ptx_function *original, const struct function *edited, struct edits *edits);

#endif
