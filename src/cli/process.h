/* Finding and running the tool that regmend stands in for. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

const char *base_name(const char *path);
/* The path that the variable gives, else the first such tool on PATH; never this program. Null after a message. */
char *find_real_tool(const char *name, const char *variable);

/* A null path leaves that stream as it is. Returns -1 if the program cannot be started. */
pid_t start_process(char *const arguments[], const char *input_path, const char *output_path, const char *error_path);
/* The exit status, or 128 plus the signal, as a shell gives it. */
int finish_process(pid_t process);
/* Returns only if the program cannot be started, after a message. */
int become_process(char *const arguments[]);

#endif
