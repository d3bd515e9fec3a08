/* Tells a file that was cut short from a whole one, though assembly has no closing bracket. */
#ifndef AMDGPU_TRUNCATION_H
#define AMDGPU_TRUNCATION_H

#include "amdgpu/module.h"

/* Returns whether it gave an error. `lacks_metadata`: the file names an HSA target and has no metadata. */
bool amdgpu_report_truncation(struct amdgpu_module *module, bool lacks_metadata, struct diagnostics *diagnostics);

#endif
