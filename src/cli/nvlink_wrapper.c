/* The wrapper looks for ptxas under --cuda-path, and only then on PATH. So the option becomes an entry of PATH, behind
 * the stand-in.
 */
#include "cli/nvlink_wrapper.h"

#include "cli/files.h"
#include "cli/process.h"
#include "cli/tool_folder.h"
#include "cli/words.h"

#include <stdlib.h>

static void put_first_on_path(const char *folder, const char *suffix)
{
	char *path = text_of("%s%s:%s", folder, suffix, setting("PATH") ? setting("PATH") : "/usr/bin");

	setenv("PATH", path, 1);
	free(path);
}

int stand_in_for_nvlink_wrapper(char **arguments)
{
	char *real = tool_folder_real_tool(base_name(arguments[0]));
	struct words command = {0};

	if (!real)
		return REGMEND_BAD_INPUT;
	words_add(&command, real);
	while (*++arguments)
		if (after_prefix(*arguments, "--cuda-path="))
			put_first_on_path(after_prefix(*arguments, "--cuda-path="), "/bin");
		else
			words_add(&command, *arguments);
	tool_folder_add("ptxas", NULL);
	tool_folder_mark_used("linker");
	tool_folder_mark_used("lto");
	put_first_on_path(tool_folder(), "");
	int status = become_process(command.items);

	words_free(&command);
	free(real);
	return status;
}
