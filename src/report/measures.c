#include "report/loops.h"

const struct measure_names measure_names[MEASURE_COUNT] = {
	[MEASURE_SERIALIZATIONS] = {"serialized", "serialized", "causes of serialized wgmma"},
	[MEASURE_RACES] = {"races", "races", "races"},
	[MEASURE_WAVES] = {"waves", "waves", "waves"},
	[MEASURE_VGPRS] = {"vgprs", "VGPRs", "VGPRs"},
	[MEASURE_SGPRS] = {"sgprs", "SGPRs", "SGPRs"},
	[MEASURE_SCRATCH] = {"scratch", "scratch", "bytes of scratch"},
	[MEASURE_SPILLS] = {"spills", "spills", "spilled words"},
	[MEASURE_II] = {"ii", "II", "cycles an iteration"},
};

enum measure measure_named(struct string name)
{
	for (enum measure measure = MEASURE_NONE + 1; measure < MEASURE_COUNT; measure++)
		if (string_equal(name, string_from(measure_names[measure].name)))
			return measure;
	return MEASURE_NONE;
}

static struct reading count_causes(const struct function_report *function, enum measure measure)
{
	struct reading reading = {true, function->is_understood && function->is_explained};

	for (uint32_t k = 0; k < function->causes.count; k++)
		reading.number +=
			measure == MEASURE_RACES ? function->causes.items[k].is_race : function->causes.items[k].serializes;
	return reading;
}

static struct reading highest_interval(const struct function_report *function)
{
	bool is_read = function->is_understood && function->is_explained;
	struct reading reading = {!is_read};

	for (uint32_t k = 0; k < function->loops.count; k++) {
		uint32_t interval = function->loops.items[k].intervals[0];

		if (interval > reading.number && !function->loops.items[k].is_fallback)
			reading = (struct reading){true, true, interval};
	}
	return reading;
}

static struct reading add_figures(const struct function_report *function, enum measure measure)
{
	struct reading reading = {.is_known = true};

	for (const struct figure *figure = function->figures.items;
	     figure < function->figures.items + function->figures.count; figure++)
		if (figure->measure == measure)
			reading = (struct reading){true, reading.is_known && figure->kind == FIGURE_NUMBER,
			                           reading.number + figure->number};
	reading.is_known &= reading.applies;
	return reading;
}

struct reading measure_read(const struct file_report *file, const struct function_report *function,
                            enum measure measure)
{
	if (!(file->measures >> measure & 1))
		return (struct reading){0};
	if (measure == MEASURE_SERIALIZATIONS || measure == MEASURE_RACES)
		return count_causes(function, measure);
	return measure == MEASURE_II ? highest_interval(function) : add_figures(function, measure);
}
