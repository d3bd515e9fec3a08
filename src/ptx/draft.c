#include "ptx/draft.h"

#include "ptx/analysis/fusion.h"
#include "ptx/explain.h"

/* Moves go first, since they hide what the later passes look for; zero sees what all the others left. */
const struct ptx_pass ptx_passes[PTX_PASS_COUNT] = {
	{"split", "64-bit registers split", ptx_pass_split},
	{"coalesce", "copies removed", ptx_pass_coalesce, .repeats = true},
	{"rename", "reused registers renamed", ptx_pass_rename, .cures_races = true},
	{"hoist", "instructions hoisted above a fence", ptx_pass_hoist},
	{"delay", "readers of results moved below a wait", ptx_pass_delay},
	{"drain", "waits added before an epilogue", ptx_pass_drain, .repeats = true},
	{"join", "waits added before a join", ptx_pass_join},
	{"retire", "waits added before new A operands", ptx_pass_retire, .cures_races = true},
	{"sink", "A definitions sunk or copied below a wait", ptx_pass_sink, .repeats = true, .cures_races = true},
	{"zero", "undefined accumulators zeroed", ptx_pass_zero},
};

enum {
	MAX_REPEATS = 16
};

static struct analysis *analyse(struct ptx_draft *draft)
{
	if (!draft->analysis) {
		arena_reset(draft->scratch);
		draft->analysis = ptx_analyse(&draft->current, draft->original->routine->is_kernel, draft->scratch);
	}
	return draft->analysis;
}

static void start_from_input(struct ptx_draft *draft)
{
	struct cfg cfg = cfg_build(&draft->original->fn, draft->scratch);

	draft->current = function_clone(&draft->original->fn);
	draft->analysis = NULL;
	draft->is_changed = false;
	ptx_protect_fusions(&draft->current, &cfg, draft->scratch);
}

struct ptx_draft *ptx_draft_begin(struct ptx_function *function, struct arena *scratch)
{
	struct ptx_draft *draft = NEW(function->fn.arena, struct ptx_draft, 1);

	*draft = (struct ptx_draft){function, .scratch = scratch};
	start_from_input(draft);
	draft->input_cost = draft->best_cost = ptx_cost(function, analyse(draft));
	return draft;
}

uint32_t ptx_draft_run(struct ptx_draft *draft, uint32_t pass)
{
	uint32_t total = 0;

	if (ptx_is_free(&draft->best_cost) || (draft->only_races && !ptx_passes[pass].cures_races))
		return 0;
	/* Passes edit refs in place, and `best` shares them. */
	if (draft->is_improved && draft->current.insns.items == draft->best.insns.items) {
		draft->current = function_clone(&draft->best);
		draft->analysis = NULL;
	}
	for (int run = 0; run < (ptx_passes[pass].repeats ? MAX_REPEATS : 1); run++) {
		struct pass_input input = {draft->original, &draft->current, analyse(draft), draft->scratch, draft->is_changed};
		uint32_t changes = ptx_passes[pass].run(&input);

		if (!changes)
			break;
		total += changes;
		draft->is_changed = true;
		draft->analysis = NULL;
	}
	return total;
}

struct price ptx_draft_keep(struct ptx_draft *draft)
{
	struct cost cost = ptx_cost(draft->original, analyse(draft));
	const char *objection = ptx_why_no_gain(&draft->best_cost, &cost, draft->analysis);

	/* A race must go in any case, but nothing else pays in a function that stays serialized. */
	if (draft->best_cost.races && !cost.races && (cost.is_serialized || objection) && !draft->only_races) {
		draft->only_races = true;
		start_from_input(draft);
		return (struct price){"ptxas would serialize its wgmmas all the same", true};
	}
	if (objection)
		return (struct price){objection, false};
	draft->best = draft->current;
	draft->best_cost = cost;
	draft->is_changed = false;
	draft->is_improved = true;
	draft->only_races = false;
	return (struct price){0};
}

void ptx_draft_explain(struct ptx_draft *draft, struct function_report *report, struct arena *arena)
{
	bool is_kernel = draft->original->routine->is_kernel;
	const struct function *reached = report->is_rewritten ? &draft->best : &draft->current;

	arena_reset(draft->scratch);
	draft->analysis = NULL;
	ptx_explain(draft->original, ptx_analyse(&draft->original->fn, is_kernel, draft->scratch),
	            ptx_analyse(reached, is_kernel, draft->scratch), report, arena);
}
