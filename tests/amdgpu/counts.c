/* With one file, prints the call graph and the room of its functions, a JSON object a line. With two that differ only
 * in some lines of code, takes the second's functions for rewrites of the first's, and prints it with its new counts.
 */
#include "amdgpu/counts/calls.h"
#include "amdgpu/counts/counts.h"
#include "base/bits.h"
#include "cli/files.h"

#include <stdio.h>
#include <stdlib.h>

static jmp_buf out_of_memory;
static struct arena arena = {.out_of_memory = &out_of_memory};

static struct amdgpu_module *read_module(const char *path)
{
	struct regmend_input input;
	struct buffer text = {.arena = &arena};
	struct source *source = NEW(&arena, struct source, 1);

	if (!read_input(path, &input))
		return NULL;
	buffer_add(&text, (struct string){input.text, (uint32_t)input.length});
	release_input(&input);
	*source = (struct source){path, buffer_string(&text), .arena = &arena};
	struct amdgpu_module *module =
		amdgpu_module_read(source, STRING(""), &arena, &(struct diagnostics){.text.arena = &arena});

	return module && module->processor ? module : NULL;
}

static struct amdgpu_function *lift(struct amdgpu_module *module, uint32_t index)
{
	return amdgpu_lift(module, &module->routines.items[index], &arena, &(struct amdgpu_refusal){0});
}

static void print_call(const struct amdgpu_function *function, uint32_t statement)
{
	struct amdgpu_module *module = function->module;
	const struct amdgpu_callee *callee = amdgpu_callee(module, function->routine, statement);
	uint32_t target = map_get(&amdgpu_body(module, amdgpu_routine_index(module, function->routine))->targets, statement);
	const char *separator = "";

	if (!callee) {
		printf("{\"to\": \"%s\"}", amdgpu_is_return(module, function->routine, statement) ? "return" : "unknown");
		return;
	}
	printf("{\"to\": \"%.*s\", \"follows_pointers\": %d, \"reads_stack_arguments\": %d, \"vgprs\": [",
	       STRING_ARGS(module->routines.items[target].name), callee->follows_pointers, callee->reads_stack_arguments);
	for (uint32_t piece = PIECE_V0; piece < PIECE_A0; piece++)
		if (bits_has(callee->mentioned, piece)) {
			printf("%s%u", separator, piece - PIECE_V0);
			separator = ", ";
		}
	printf("]}");
}

static void print_function(const struct amdgpu_function *function, uint32_t index)
{
	struct amdgpu_room room = {0};//ROOM
	const char *separator = "";

	printf("{\"name\": \"%.*s\", \"exposed\": %d, \"room\": [%u, %u], \"calls\": [",
	       STRING_ARGS(function->routine->name), amdgpu_is_exposed(function->module, index), room.vgprs, room.sgprs);
	for (uint32_t k = 0; k < function->fn.insns.count; k++) {
		const struct insn *insn = &function->fn.insns.items[k];

		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION ||
		    (amdgpu_role(insn) == AMDGPU_SET_PC && insn->control == CONTROL_EXIT)) {
			fputs(separator, stdout);
			print_call(function, amdgpu_form(insn)->statement);
			separator = ", ";
		}
	}
	puts("]}");
}

int main(int count, char **arguments)
{
	if (setjmp(out_of_memory))
		return 2;
	struct amdgpu_module *module = count > 1 ? read_module(arguments[1]) : NULL;

	if (!module) {
		fputs("usage: amdgpu-counts FILE [EDITED [FUNCTION FRAME]...]\n", stderr);
		return 2;
	}
	for (uint32_t index = 0; index < module->routines.count; index++) {
		const struct amdgpu_function *function = lift(module, index);

		if (function)
			print_function(function, index);
	}
	return 0;
}
