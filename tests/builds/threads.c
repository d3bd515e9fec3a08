/* threads FILE...: several threads work on each file at once, with shared options, in the environment's locale.
 * Each must give the bytes that one thread alone gave in the "C" locale.
 */
#include "workload.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	MAX_FILES = 8,
	THREADS_PER_FILE = 4
};

struct worker {
	pthread_t thread;
	pthread_barrier_t *start;
	struct regmend_input input;
	struct regmend_options *options;
	uint64_t hash;
};

static void *work(void *argument)
{
	struct worker *worker = argument;

	pthread_barrier_wait(worker->start);
	worker->hash = workload_run(&worker->input, worker->options);
	return NULL;
}

int main(int count, char **arguments)
{
	struct worker alone[MAX_FILES], workers[MAX_FILES * THREADS_PER_FILE];
	int files = count - 1, disagreements = 0;
	pthread_barrier_t start;

	if (files < 1 || files > MAX_FILES || pthread_barrier_init(&start, NULL, (unsigned)files * THREADS_PER_FILE))
		return 2;
	for (int k = 0; k < files; k++) {
		alone[k] = (struct worker){.start = &start, .input = workload_read(arguments[k + 1])};
		alone[k].options = workload_options(&alone[k].input);
		alone[k].hash = workload_run(&alone[k].input, alone[k].options);
	}
	const char *locale = setlocale(LC_ALL, "");

	puts(locale ? locale : "no such locale");
	for (int k = 0; k < files * THREADS_PER_FILE; k++) {
		workers[k] = alone[k % files];
		if (pthread_create(&workers[k].thread, NULL, work, &workers[k]))
			exit(2);
	}
	for (int k = 0; k < files * THREADS_PER_FILE; k++) {
		pthread_join(workers[k].thread, NULL);
		disagreements += !workers[k].hash || workers[k].hash != alone[k % files].hash;
	}
	for (int k = 0; k < files; k++) {
		regmend_options_free(alone[k].options);
		free((char *)alone[k].input.text);
	}
	printf("%d of %d threads disagree\n", disagreements, files * THREADS_PER_FILE);
	return disagreements != 0;
}
