#include "cli/scratch.h"

#include "cli/files.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
	MAX_PATHS = 8
};

/* Global because a signal handler needs them. */
static char *folder, *paths[MAX_PATHS];
static volatile sig_atomic_t path_count;
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

static void remove_all(void)
{
	for (int k = path_count; k-- > 0;)
		if (unlink(paths[k]) != 0)
			rmdir(paths[k]);
	rmdir(folder);
}

static void remove_and_die(int number)
{
	remove_all();
	signal(number, SIG_DFL);
	raise(number);
}

/* A signal that the caller ignores stays ignored. */
static void handle_signals(void (*handler)(int))
{
	for (size_t k = 0; k < sizeof fatal_signals / sizeof *fatal_signals; k++)
		if (signal(fatal_signals[k], handler) == SIG_IGN)
			signal(fatal_signals[k], SIG_IGN);
}

bool scratch_open(void)
{
	const char *parent = getenv("TMPDIR");

	folder = text_of("%s/regmend-XXXXXX", parent && *parent ? parent : "/tmp");
	if (!mkdtemp(folder)) {
		free(folder);
		return false;
	}
	handle_signals(remove_and_die);
	return true;
}

char *scratch_path(const char *name)
{
	assert(path_count < MAX_PATHS);
	paths[path_count] = text_of("%s/%s", folder, name);
	return paths[path_count++];
}

void scratch_close(void)
{
	remove_all();
	handle_signals(SIG_DFL);
	while (path_count)
		free(paths[--path_count]);
	free(folder);
}
