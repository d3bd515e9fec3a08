/* nvcc finds ptxas on a PATH that nvcc.profile has headed with the toolkit's own folder, and it reads the profile that
 * lies beside the name it was called by. So it is called through a link in a temporary folder, where a copy of the
 * profile points back at the toolkit and ends by putting that folder, with our ptxas, first.
 */
#include "cli/nvcc.h"

#include "cli/files.h"
#include "cli/process.h"
#include "cli/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *folder_of(const char *path)
{
	return text_of("%.*s", (int)(base_name(path) - path) - 1, path);
}

/* Returns the absolute path of the folder that holds nvcc and its profile, or null. */
static char *read_profile(const char *nvcc, struct regmend_input *profile)
{
	char *working = must_have(get_current_dir_name()), *folder = NULL;
	char *places[] = {nvcc[0] == '/' ? text_of("%s", nvcc) : text_of("%s/%s", working, nvcc), realpath(nvcc, NULL)};

	for (size_t k = 0; k < 2; k++) {
		if (places[k] && !folder) {
			char *path = text_of("%.*snvcc.profile", (int)(base_name(places[k]) - places[k]), places[k]);

			folder = read_input(path, profile) ? folder_of(places[k]) : NULL;
			free(path);
		}
		free(places[k]);
	}
	free(working);
	return folder;
}

static bool add_link(const char *link, const char *folder, const char *name)
{
	char *place = text_of("%s/%s", folder, name);
	bool is_added = symlink(place, link) == 0;

	free(place);
	return is_added;
}

/* Returns the link to nvcc, or null. nvcc looks for crt and ../targets without asking the profile. */
static char *furnish_scratch(const char *toolkit, const struct regmend_input *profile)
{
	char *bin = scratch_path("bin"), *nvcc = scratch_path("bin/nvcc"), *self = realpath("/proc/self/exe", NULL);
	char *text = text_of("_HERE_ = %s\n_THERE_ = %s\n%.*s\nPATH += %s:\n", toolkit, toolkit, (int)profile->length,
	                     profile->text, bin);
	bool is_ready = self && mkdir(bin, 0700) == 0 && symlink(self, scratch_path("bin/ptxas")) == 0 &&
	                add_link(nvcc, toolkit, "nvcc") && add_link(scratch_path("bin/crt"), toolkit, "crt") &&
	                add_link(scratch_path("targets"), toolkit, "../targets") &&
	                replace_file(scratch_path("bin/nvcc.profile"), text, strlen(text));

	free(text);
	free(self);
	return is_ready ? nvcc : NULL;
}

static int run(const char *toolkit, const struct regmend_input *profile, char **arguments)
{
	bool is_open = scratch_open();
	int status = REGMEND_BAD_INPUT;

	if (is_open && (arguments[0] = furnish_scratch(toolkit, profile)))
		status = finish_process(start_process(arguments, NULL, NULL, NULL));
	else
		perror("regmend: error: cannot write a temporary file");
	if (is_open)
		scratch_close();
	return status;
}

int launch_nvcc(char **arguments)
{
	char *nvcc = strchr(arguments[0], '/') ? text_of("%s", arguments[0]) : find_real_tool("nvcc", "REGMEND_NVCC");
	struct regmend_input profile = {0};
	char *toolkit = nvcc ? read_profile(nvcc, &profile) : NULL;
	int status = toolkit ? run(toolkit, &profile, arguments) : REGMEND_BAD_INPUT;

	if (nvcc && !toolkit)
		fprintf(stderr,
		        "regmend: error: there is no nvcc.profile beside '%s'; give the path of the toolkit's own nvcc\n",
		        nvcc);
	release_input(&profile);
	free(toolkit);
	free(nvcc);
	return status;
}
