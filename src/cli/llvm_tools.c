#include "cli/llvm_tools.h"

#include "cli/amdgpu_assembler.h"
#include "cli/files.h"
#include "cli/listing.h"
#include "cli/memory_file.h"
#include "cli/process.h"

#include <stdlib.h>
#include <string.h>

enum {
	OLDEST_LLVM = 17,
	NEWEST_LLVM = 30
};

struct task {
	const struct lister *lister;
	FILE *out;
	char *problem;
};

/* Debian gives the tools the number of their version, and the plain name to an old one. */
static char *find_llvm_tool(struct task *task, const char *name)
{
	const char *folder = setting("REGMEND_LLVM");
	char *path = folder ? text_of("%s/%s", folder, name) : NULL;

	for (int version = NEWEST_LLVM; !path && version >= OLDEST_LLVM; version--) {
		char *numbered = text_of("%s-%d", name, version);

		path = search_path(name, numbered);
		free(numbered);
	}
	if (!path && !(path = search_path(name, name)))
		task->problem = text_of("cannot find %s; put it on PATH, or name its folder in REGMEND_LLVM", name);
	return path;
}

/* Returns what the tool prints, or null once there is a problem. The first argument is its name. */
static char *run_tool(struct task *task, const char *const *arguments)
{
	char *path = task->problem ? NULL : find_llvm_tool(task, arguments[0]);

	if (!path)
		return NULL;
	struct memory_file output = memory_file_new("", 0), errors = memory_file_new("", 0);
	int status = finish_process(
		start_program(path, (char *const *)arguments, (int[]){INHERIT, output.descriptor, errors.descriptor}));
	char *said = memory_file_take(&errors);

	if (status)
		task->problem = text_of("%s fails: %.*s", arguments[0], (int)strcspn(said, "\n"), said);
	free(said);
	free(path);
	if (status)
		memory_file_close(&output);
	return status ? NULL : memory_file_take(&output);
}

/* The header has "Flags: 0x54c, gfx942, xnack, sramecc-". */
static void write_target(struct task *task, const char *header)
{
	const char *flags = strstr(header, "Flags:");
	char *line = text_of("%.*s", flags ? (int)strcspn(flags, "\n") : 0, flags ? flags : "");
	const char *name = strstr(line, "gfx") ? strstr(line, "gfx") : "unknown";

	fprintf(task->out, "\t.amdgcn_target \"amdgcn-amd-%s--%.*s%s\"\n",
	        strstr(header, "AMDGPU - PAL") ? "amdpal" : "amdhsa", (int)strcspn(name, ","), name,
	        strstr(line, "xnack+")   ? ":xnack+"
	        : strstr(line, "xnack-") ? ":xnack-"
	                                 : "");
	free(line);
}

/* The code and the descriptors, and for a proof all else that is loaded. A row starts "  [ 2] .text PROGBITS". */
static void add_sections(struct words *words, const char *header, bool is_exact)
{
	for (const char *row = header; (row = strstr(row + 1, "\n  [")) && strchr(row, ']');) {
		const char *name = strchr(row, ']') + 2;
		char *option = text_of("--section=%.*s", (int)strcspn(name, " "), name);

		if (after_prefix(name, ".text") || after_prefix(name, ".rodata ") ||
		    (is_exact && !after_prefix(name, ".debug") && memmem(name, strcspn(name, "\n"), "BITS ", 5)))
			words_add(words, option);
		free(option);
	}
}

/* The disassembler takes RDNA code for wave32 unless it is told, and may not know the halves of VGPRs. */
static void list_object(struct task *task, const char *path, const struct marked_source *source)
{
	char *header = run_tool(task, (const char *[]){"llvm-readelf", "-hSWn", path, NULL});
	struct words dumper = {0};

	if (!header)
		return;
	words_add_all(&dumper, (char *[]){"llvm-objdump", "-tDrz", "--show-all-symbols", (char *)path, NULL});
	add_sections(&dumper, header, task->lister->is_exact);
	if (strstr(header, ", gfx11") || strstr(header, ", gfx12"))
		words_add(&dumper, "--mattr=+real-true16");
	char *dump = run_tool(task, (const char *const *)dumper.items);

	if (dump && strstr(dump, "\n; error decoding ") && strstr(header, ", gfx1"))
		task->problem = text_of("llvm-objdump cannot decode a descriptor, which tells the size of the wave");
	if (dump && strstr(dump, ".amdhsa_wavefront_size32 0")) {
		if (strstr(dump, ".amdhsa_wavefront_size32 1"))
			task->problem = text_of("it has kernels of both wave sizes, which llvm-objdump cannot tell apart");
		free(dump);
		words_add(&dumper, "--mattr=+wavefrontsize64");
		dump = run_tool(task, (const char *const *)dumper.items);
	}
	words_free(&dumper);
	if (dump) {
		const char *start = strstr(header, "---\n"), *end = start ? strstr(start, "\n...") : NULL;

		write_target(task, header);
		write_listing(task->out, dump, source, task->lister->is_exact);
		if (end)
			fprintf(task->out, "\t.amdgpu_metadata\n%.*s\n...\n\t.end_amdgpu_metadata\n", (int)(end - start), start);
	}
	free(dump);
	free(header);
}

/* Each object becomes a part of a bundle of text. */
static void list_bundle(struct task *task, const char *path)
{
	const char *bundler = "clang-offload-bundler";
	char *ids = run_tool(task, (const char *[]){bundler, "--type=o", "--list", "--input", path, NULL}), *rest = ids;

	for (char *id; !task->problem && (id = strsep(&rest, "\n"));) {
		if (!strstr(id, "amdgcn"))
			continue;
		struct memory_file part = memory_file_new("", 0);

		free(run_tool(task, (const char *[]){bundler, "--type=o", "--unbundle", "--input", path, "--targets", id,
		                                     "--output", part.path, NULL}));
		fprintf(task->out, "# __CLANG_OFFLOAD_BUNDLE____START__ %s\n", id);
		list_object(task, part.path, NULL);
		fprintf(task->out, "# __CLANG_OFFLOAD_BUNDLE____END__ %s\n", id);
		memory_file_close(&part);
	}
	if (!task->problem && !ftell(task->out))
		task->problem = text_of("the bundle has no AMDGPU part");
	free(ids);
}

static void list_source(struct task *task, const struct regmend_input *input)
{
	struct marked_source source = mark_source(input, task->lister);
	struct memory_file text = memory_file_new(source.text, strlen(source.text)), object = memory_file_new("", 0);
	struct as_command command = {.output = object.path, .options[LLVM_MC] = task->lister->options};
	struct amdgpu_target stated = stated_target(source.text);
	struct assembler assembler = {find_llvm_tool(task, "llvm-mc"), &command, &(struct words){0}, stated};
	char *said = NULL;

	assembler.target.id = task->lister->target ? (char *)task->lister->target : stated.id;
	if (!task->problem && !assembler.target.id)
		task->problem = text_of("it names no processor; give one with --target");
	if (!task->problem && assemble_amdgpu(&assembler, source.text, text.path, &said)) {
		const char *first = strstr(said, "error: ") ? strstr(said, "error: ") : said;

		while (first > said && first[-1] != '\n')
			first--;
		task->problem = text_of("llvm-mc fails: %.*s", (int)strcspn(first, "\n"), first);
	}
	list_object(task, object.path, &source);
	free(said);
	free(assembler.program);
	free(stated.id);
	free(stated.triple);
	memory_file_close(&object);
	memory_file_close(&text);
	marked_source_free(&source);
}

bool list_with_llvm(void *context, const struct regmend_input *input, bool is_binary, char **text)
{
	size_t length;
	struct task task = {context, must_have(open_memstream(text, &length))};
	struct memory_file copy = memory_file_new(input->text, is_binary ? input->length : 0);

	if (!copy.path)
		task.problem = text_of("cannot make a file in memory");
	else if (!is_binary)
		list_source(&task, input);
	else if (after_prefix(input->text, "\177ELF"))
		list_object(&task, copy.path, NULL);
	else
		list_bundle(&task, copy.path);
	memory_file_close(&copy);
	fclose(task.out);
	if (task.problem) {
		free(*text);
		*text = task.problem;
	}
	return !task.problem;
}
