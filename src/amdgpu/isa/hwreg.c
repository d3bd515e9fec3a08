#include "amdgpu/isa/hwreg.h"

#include "amdgpu/isa/patterns.h"

#include <stdlib.h>

static const struct {
	const char *names;
	enum amdgpu_hwreg_id id;
} registers[] = {
	{"HW_REG_{,WAVE_}MODE", HWREG_MODE},
	{"HW_REG_{,WAVE_}STATUS", HWREG_STATUS},
	{"HW_REG_{,WAVE_}STATE_PRIV", HWREG_STATE_PRIV},
	{"HW_REG_{,WAVE_}EXCP_FLAG_PRIV", HWREG_EXCP_FLAG_PRIV},
	{"HW_REG_{,WAVE_}EXCP_FLAG_USER", HWREG_EXCP_FLAG_USER},
	{"HW_REG_{FLAT_SCR,SCRATCH_BASE,WAVE_SCRATCH_BASE}_LO", HWREG_SCRATCH_BASE_LO},
	{"HW_REG_{FLAT_SCR,SCRATCH_BASE,WAVE_SCRATCH_BASE}_HI", HWREG_SCRATCH_BASE_HI},
	{"HW_REG_WAVE_SCHED_MODE", HWREG_SCHED_MODE},
};

static uint32_t bits_from(int64_t offset, int64_t size)
{
	return offset < 0 || offset > 31 || size < 1 || size > 32 ? UINT32_MAX : UINT32_MAX >> (32 - size) << offset;
}

/* Takes the next argument off the text. Negative if it is neither a number nor the name of a register. */
static int64_t take_argument(const char **at)
{
	struct string word = {*at + strspn(*at, " \t"), 0};
	char *end;

	word.length = (uint32_t)strcspn(word.bytes, ",) \t\r\n");
	*at = word.bytes + word.length;
	*at += strspn(*at, " \t");
	int64_t number = strtoll(word.bytes, &end, 0);

	if (!word.length || (**at != ',' && **at != ')'))
		return -1;
	*at += **at == ',';
	for (size_t k = 0; k < COUNT_OF(registers); k++)
		if (amdgpu_matches(registers[k].names, word))
			return registers[k].id;
	return end == word.bytes + word.length ? number : -1;
}

struct amdgpu_hwreg amdgpu_parse_hwreg(struct string text)
{
	const char *at = string_starts_with(text, STRING("hwreg")) ? memchr(text.bytes, '(', text.length) : NULL;
	int64_t id = at ? (at++, take_argument(&at)) : -1;

	if (id < 0 || id >= HWREG_OTHER)
		return (struct amdgpu_hwreg){HWREG_OTHER, UINT32_MAX};
	int64_t offset = take_argument(&at);

	return (struct amdgpu_hwreg){(enum amdgpu_hwreg_id)id, bits_from(offset, take_argument(&at))};
}

struct amdgpu_hwreg amdgpu_unpack_hwreg(int64_t number)
{
	return (struct amdgpu_hwreg){(enum amdgpu_hwreg_id)(number & 63),
	                             bits_from(number >> 6 & 31, (number >> 11 & 31) + 1)};
}
