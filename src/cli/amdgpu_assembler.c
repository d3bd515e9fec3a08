#include "cli/amdgpu_assembler.h"

#include "cli/files.h"
#include "cli/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How each of the two programs spells what is needed. */
struct dialect {
	const char *start, *processor, *feature;
	bool is_joined; /* the value follows in the same word */
};

static const struct dialect clang = {"-cc1as", "-target-cpu", "-target-feature", false};
static const struct dialect llvm_mc = {"-assemble", "-mcpu=", "-mattr=", true};

enum {
	MAX_FEATURES = 8,
	OWN_WORDS = 16 + 2 * MAX_FEATURES
};

struct command {
	const struct dialect *dialect;
	char **words;
	size_t count;
};

/* What follows the first such directive, or null. */
static const char *find_directive(const char *text, const char *name)
{
	for (const char *at = text; (at = strstr(at, name)); at++) {
		const char *start = at, *end = at + strlen(name);

		while (start > text && (start[-1] == ' ' || start[-1] == '\t'))
			start--;
		if ((start == text || start[-1] == '\n') && (*end == ' ' || *end == '\t'))
			return end + strspn(end, " \t\"");
	}
	return NULL;
}

bool is_amdgpu_text(const char *text)
{
	return find_directive(text, ".amdgcn_target") != NULL;
}

static bool names_half_registers(const char *text)
{
	for (const char *at = text; (at = strchr(at, 'v')); at++) {
		const char *end = at + 1 + strspn(at + 1, "0123456789");
		bool starts_operand = at > text && strchr(" \t,-|(", at[-1]);

		if (starts_operand && end > at + 1 && end[0] == '.' && (end[1] == 'l' || end[1] == 'h') &&
		    strchr(",|) \t\r\n", end[2]))
			return true;
	}
	return false;
}

char *find_amdgpu_assembler(void)
{
	const char *given = getenv("REGMEND_AS");
	char *link = text_of("/proc/%ld/exe", (long)getppid()), *caller = realpath(link, NULL);

	free(link);
	/* Only the clang that printed the text is sure to know all that is in it. */
	if (!(given && *given) && caller && strncmp(base_name(caller), "clang", strlen("clang")) == 0)
		return caller;
	free(caller);
	return find_real_tool("clang", "REGMEND_AS");
}

static void add(struct command *command, const char *word)
{
	command->words[command->count++] = text_of("%s", word);
}

static void add_valued(struct command *command, const char *option, const char *value)
{
	if (!command->dialect->is_joined)
		add(command, option);
	command->words[command->count++] = text_of("%s%s", command->dialect->is_joined ? option : "", value);
}

/* A target reads "amdgcn-amd-amdhsa--gfx90a:xnack+". Returns the generation of the processor, such as 9 or 11. */
static unsigned long add_target(struct command *command, const char *text)
{
	const char *start = find_directive(text, ".amdgcn_target");
	char *target = text_of("%.*s", (int)strcspn(start, "\"\n"), start), *rest = strstr(target, "-gfx");
	unsigned long generation = 0;

	if (rest) {
		rest[rest > target && rest[-1] == '-' ? -1 : 0] = '\0';
		rest++;
		const char *processor = strsep(&rest, ":");

		generation = strtoul(processor + strlen("gfx"), NULL, 10);
		/* gfx1100, gfx90a or gfx11-generic */
		generation /= generation >= 100 ? 100 : generation >= 90 ? 10 : 1;
		add_valued(command, command->dialect->processor, processor);
	}
	add(command, "-triple");
	add(command, target);
	for (int k = 0; rest && k < MAX_FEATURES / 2; k++) {
		const char *setting = strsep(&rest, ":");
		int length = (int)strcspn(setting, "+-");
		char *feature = text_of("%s%.*s", setting + length, length, setting);

		add_valued(command, command->dialect->feature, feature);
		free(feature);
	}
	free(target);
	return generation;
}

/* The debug options of GNU as ask for lines of the assembly, which a compiler's text brings along. */
static void add_options(struct command *command, char **options)
{
	for (; *options; options++) {
		if (strncmp(*options, "-gdwarf-", strlen("-gdwarf-")) == 0)
			command->words[command->count++] = text_of("-dwarf-version=%s", *options + strlen("-gdwarf-"));
		else if (strcmp(*options, "-g") != 0)
			add(command, *options);
	}
}

static int run(char *assembler, const struct assembly *assembly, bool is_wave64)
{
	size_t option_count = 0;

	while (assembly->options[option_count])
		option_count++;
	struct command command = {strstr(base_name(assembler), "llvm-mc") ? &llvm_mc : &clang,
	                          must_have(calloc(option_count + OWN_WORDS, sizeof(char *)))};

	add(&command, assembler);
	add(&command, command.dialect->start);
	add(&command, "-filetype");
	add(&command, "obj");
	unsigned long generation = add_target(&command, assembly->text);

	if (generation >= 10 && is_wave64)
		add_valued(&command, command.dialect->feature, "+wavefrontsize64");
	if (generation >= 11)
		add_valued(&command, command.dialect->feature,
		           names_half_registers(assembly->text) ? "+real-true16" : "-real-true16");
	add_options(&command, assembly->options);
	add(&command, "-o");
	add(&command, assembly->output_path);
	add(&command, assembly->input_path);
	int status = finish_process(start_process(command.words, NULL, NULL, assembly->error_path));

	while (command.count)
		free(command.words[--command.count]);
	free(command.words);
	return status;
}

int assemble_amdgpu(char *assembler, const struct assembly *assembly)
{
	const char *is_wave32 = find_directive(assembly->text, ".amdhsa_wavefront_size32");

	/* Only a kernel states its wave size. Both sizes encode alike, and each refuses the masks of the other. */
	if (!is_wave32 && !find_directive(assembly->text, ".amdhsa_kernel") && run(assembler, assembly, true) == 0)
		return 0;
	return run(assembler, assembly, is_wave32 && *is_wave32 == '0');
}
