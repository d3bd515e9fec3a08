/* Counts combine by their maximum, and each kind limits the waves by itself. So every function can grow to the least
 * limit among its callers, whatever the others do.
 */
#include "amdgpu/counts/accounts.h"
#include "amdgpu/counts/linkage.h"
#include "amdgpu/occupancy.h"

enum {
	MOST_VGPRS = PIECE_A0 - PIECE_V0,
	MOST_SGPRS = PIECE_VCC - PIECE_S0,
	MOST_GFX9_SGPRS = 102,
};

static uint32_t most_sgprs(const struct amdgpu_processor *processor)
{
	return amdgpu_is_rdna(processor) ? MOST_SGPRS : MOST_GFX9_SGPRS;
}

static struct amdgpu_room room_of(const uint32_t *counts)
{
	return (struct amdgpu_room){counts[RESOURCE_VGPRS], counts[RESOURCE_SGPRS], counts[RESOURCE_VCC]};
}

static struct amdgpu_room kernel_limit(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                                       struct amdgpu_declared declared)
{
	const struct amdgpu_processor *processor = module->processor;
	uint32_t vgprs = (uint32_t)declared.allocated_vgprs.number, sgprs = (uint32_t)declared.allocated_sgprs.number;
	struct amdgpu_value numbered = amdgpu_setting(module, routine, ".amdhsa_next_free_sgpr");
	uint32_t extra = numbered.is_known ? sgprs - (uint32_t)numbered.number : amdgpu_extra_sgprs(processor, 1, 1, 1);
	struct amdgpu_room room = {
		smaller(MOST_VGPRS, count_or(amdgpu_metadata_count(routine, ".vgpr_limit"), NONE)),
		smaller(most_sgprs(processor),
	            larger(count_or(amdgpu_metadata_count(routine, ".sgpr_limit"), NONE), extra) - extra),
		extra != 0,
	};

	declared.lds_bytes = amdgpu_known(count_or(declared.lds_bytes, 0));
	uint32_t waves = amdgpu_occupancy(processor, &declared).waves;

	while (room.vgprs &&
	       amdgpu_waves_by_registers(processor, declared.wave_size,
	                                 (uint32_t)amdgpu_total_vgprs(processor, room.vgprs, count_or(declared.agprs, 0)),
	                                 sgprs) < waves)
		room.vgprs--;
	while (room.sgprs && amdgpu_waves_by_registers(processor, declared.wave_size, vgprs, room.sgprs + extra) < waves)
		room.sgprs--;
	return room;
}

static struct amdgpu_room find_limit(struct amdgpu_module *module, uint32_t function)
{
	const struct amdgpu_account *account = amdgpu_account(module, function);
	const struct amdgpu_routine *routine = &module->routines.items[function];
	const struct amdgpu_binding *binding = amdgpu_binding(module, function);
	const struct amdgpu_count_symbols *symbols = amdgpu_count_symbols(module);
	const uint32_t *maximums = symbols->assignments[module->routines.count];
	uint32_t counts[REGISTER_RESOURCES] = {NONE, NONE, NONE, 1};

	if (account->is_editable && routine->kind == ROUTINE_KERNEL)
		return kernel_limit(module, routine, account->declared);
	if (account->is_editable && binding->namers.count && !amdgpu_is_exposed(module, function)) {
		/* Whatever has an unknown callee declares the most that any function of the file takes. */
		for (uint32_t file = 0; file < REGISTER_FILES && symbols->uses_maximums; file++)
			counts[file] = count_or(amdgpu_statement_count(module, maximums[file]), 0);
		return room_of(counts);
	}
	if (account->has_symbols && account->is_editable)
		return room_of(account->total[BEFORE]);
	if (!binding->names.count)
		return (struct amdgpu_room){0};
	amdgpu_count_pieces(amdgpu_known_part(module, function)->mentioned, counts);
	return room_of(counts);
}

/* Returns whether the room shrank. */
static bool narrow(struct amdgpu_room *room, struct amdgpu_room limit)
{
	bool shrinks = limit.vgprs < room->vgprs || limit.sgprs < room->sgprs || limit.has_vcc < room->has_vcc;

	*room = (struct amdgpu_room){smaller(room->vgprs, limit.vgprs), smaller(room->sgprs, limit.sgprs),
	                             room->has_vcc && limit.has_vcc};
	return shrinks;
}

static void open_limit(struct amdgpu_module *module, uint32_t function, struct indices *opened)
{
	struct amdgpu_account *account = amdgpu_account(module, function);

	if (account->knows_limit)
		return;
	account->limit = find_limit(module, function);
	account->knows_limit = true;
	PUSH(module->arena, opened, function);
}

/* Settles the limits of all its callers on the way, so that each is worked out once. */
static struct amdgpu_room limit_with_callers(struct amdgpu_module *module, uint32_t function)
{
	struct indices opened = {0};

	open_limit(module, function, &opened);
	for (uint32_t next = 0; next < opened.count; next++) {
		struct indices namers = amdgpu_binding(module, opened.items[next])->namers;

		for (uint32_t k = 0; k < namers.count; k++)
			open_limit(module, namers.items[k], &opened);
	}
	for (bool again = true; again;) {
		again = false;
		for (uint32_t rank = opened.count; rank-- > 0;) {
			struct indices namers = amdgpu_binding(module, opened.items[rank])->namers;

			for (uint32_t k = 0; k < namers.count; k++)
				again |= narrow(&module->accounts[opened.items[rank]].limit, module->accounts[namers.items[k]].limit);
		}
	}
	return module->accounts[function].limit;
}

struct amdgpu_room amdgpu_room(const struct amdgpu_function *original)
{
	struct amdgpu_module *module = original->module;
	struct amdgpu_room room = limit_with_callers(module, amdgpu_routine_index(module, original->routine));
	uint64_t mentioned[PIECE_WORDS] = {0};
	uint32_t named[REGISTER_RESOURCES];

	narrow(&room, (struct amdgpu_room){MOST_VGPRS, most_sgprs(module->processor), true});
	amdgpu_add_mentioned(original, mentioned, NULL);
	amdgpu_count_pieces(mentioned, named);
	return (struct amdgpu_room){larger(room.vgprs, named[RESOURCE_VGPRS]), larger(room.sgprs, named[RESOURCE_SGPRS]),
	                            room.has_vcc || named[RESOURCE_VCC]};
}
