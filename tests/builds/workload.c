#include "workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
	MAX_INPUT = 1 << 20
};

static void require(bool holds, const char *what)
{
	if (!holds) {
		fprintf(stderr, "failed: %s\n", what);
		exit(1);
	}
}

struct regmend_input workload_read(const char *path)
{
	FILE *file = fopen(path, "rb");
	char *text = malloc(MAX_INPUT);

	require(file && text, path);
	size_t length = fread(text, 1, MAX_INPUT, file);

	fclose(file);
	return (struct regmend_input){path, text, length};
}

struct regmend_options *workload_options(const struct regmend_input *input)
{
	struct regmend_options *options = regmend_options_new();
	const char *problem = options ? regmend_options_set(options, "remarks", NULL) : NULL;

	if (options && !problem && strstr(input->name, "_aie2."))
		problem = regmend_options_set(options, "target", "aie2");
	if (options && !problem)
		problem = regmend_options_set(options, "format", "json");
	if (!problem)
		return options;
	require(strcmp(problem, "out of memory") == 0, problem);
	regmend_options_free(options);
	return NULL;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
	for (; text && *text; text++)
		hash = (hash ^ (unsigned char)*text) * 1099511628211U;
	return hash;
}

static uint64_t hash_and_free(uint64_t hash, struct regmend_result *result)
{
	if (!result)
		return 0;
	require(regmend_result_status(result) == REGMEND_OK, regmend_result_messages(result));
	hash = hash ? hash_text(hash_text(hash, regmend_result_output(result, NULL)), regmend_result_messages(result)) : 0;
	regmend_result_free(result);
	return hash;
}

uint64_t workload_run(const struct regmend_input *input, const struct regmend_options *options)
{
	struct regmend_result *rewrite = regmend_rewrite(input, options);
	struct regmend_input output = {"output"};

	if (!rewrite)
		return 0;
	require(regmend_result_changed(rewrite), "the input is rewritten");
	output.text = regmend_result_output(rewrite, &output.length);
	uint64_t hash = hash_and_free(1, regmend_check(input, &output, options));

	hash = hash_and_free(hash, rewrite);
	return hash ? hash_and_free(hash, regmend_report(input, 1, options)) : 0;
}
