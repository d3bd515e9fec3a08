# `make` needs only a C compiler with its binutils, re2c and bison. `make setup` installs what the other targets need.

BUILD ?= build
CFLAGS ?= -O2 -g
RE2C ?= re2c
BISON ?= bison
OBJCOPY ?= objcopy
PYTHON := .tools/venv/bin/python
PYTEST := $(PYTHON) -m pytest -q --numprocesses=auto --dist=loadfile
LLVM_CONFIG ?= llvm-config-22
LLVM_CXX ?= clang++-22
FUZZ_SECONDS ?= 900
FUZZ_LANGUAGES ?= ptx amdgpu aie

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wno-missing-field-initializers
LANGUAGE := -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -Igrammar
# One set of objects serves the command and both libraries. objcopy cannot hide the names in an LTO object.
SHAREABLE := -fPIC -fno-semantic-interposition -fno-lto
VERSION := $(shell sed -n 's/^.define REGMEND_VERSION "\(.*\)"/\1/p' include/regmend.h)
# Rises when a program that was linked before can no longer run.
SONAME := libregmend.so.0
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

LIBRARY_SOURCES := $(filter-out src/cli/%,$(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)) $(wildcard grammar/*.c)
CLI_SOURCES := $(wildcard src/cli/*.c)
TEST_SOURCES := $(wildcard tests/unit/*.c)
FUZZ_SOURCES := $(wildcard tests/fuzz/*.c)
C_SOURCES := $(LIBRARY_SOURCES) $(CLI_SOURCES) $(TEST_SOURCES) $(FUZZ_SOURCES) $(wildcard tests/builds/*.c) \
	tests/amdgpu/lifted.c tests/amdgpu/variants.c tests/amdgpu/edited.c tests/amdgpu/counts.c \
	tests/judges/fake_libcuda.c
C_HEADERS := $(wildcard include/*.h grammar/*.h src/*/*.h src/*/*/*.h src/*/*/*/*.h tests/unit/*.h tests/fuzz/*.h tests/builds/*.h tests/amdgpu/*.h)
# The tarball of `make dist` brings the lexers and parsers along.
GENERATED_IN := $(if $(wildcard generated/*.c),generated,$(BUILD)/generated)
GENERATED := $(patsubst grammar/%.re,$(GENERATED_IN)/%_lexer.c,$(wildcard grammar/*.re)) \
	$(patsubst grammar/%.y,$(GENERATED_IN)/%_grammar.c,$(wildcard grammar/*.y))

LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o) $(GENERATED:$(GENERATED_IN)/%.c=$(BUILD)/generated/%.o)
CLI_OBJECTS := $(CLI_SOURCES:%.c=$(BUILD)/%.o)
TEST_OBJECTS := $(TEST_SOURCES:%.c=$(BUILD)/%.o)

.PHONY: all setup demo test unit-test extra-test thread-test sanitize fuzz lint format expected picture soak mutants bench field gpu-test clean
.DELETE_ON_ERROR:
.SECONDARY: $(GENERATED)
MAKEFLAGS += --no-builtin-rules

all: $(BUILD)/regmend $(BUILD)/regmend-ptxas $(BUILD)/regmend-as $(BUILD)/$(SONAME)

# Under -j too, `make setup test` must install before it builds.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

setup:
	@tools/setup

# In one object, all names but the public ones can be local, in the static library too.
$(BUILD)/libregmend.o: $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib $^ -o $@.whole
	$(OBJCOPY) --wildcard --keep-global-symbol='regmend_*' $@.whole $@
	@rm $@.whole

$(BUILD)/libregmend.a: $(BUILD)/libregmend.o
	rm -f $@ && $(AR) rcsD $@ $<

$(BUILD)/$(SONAME): $(BUILD)/libregmend.o
	$(CC) $(CFLAGS) $(filter-out -static -static-pie,$(LDFLAGS)) -shared -Wl,-soname,$(SONAME) $< -o $@

# Loading libc is a fifth of a short run. Where there is no static one, or with STATIC= , the shared one serves.
STATIC ?= $(if $(findstring -fsanitize,$(CFLAGS)),,-static)
$(BUILD)/regmend: $(CLI_OBJECTS) $(BUILD)/libregmend.a
	$(CC) $(CFLAGS) $(LDFLAGS) $(STATIC) $^ -o $@ 2>/dev/null || $(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$(BUILD)/regmend-ptxas $(BUILD)/regmend-as: | $(BUILD)/regmend
	ln -sf regmend $@

$(BUILD)/unit-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcriterion -o $@

$(BUILD)/amdgpu-lifted $(BUILD)/amdgpu-edited $(BUILD)/amdgpu-counts: $(BUILD)/amdgpu-%: $(BUILD)/tests/amdgpu/%.o $(BUILD)/src/cli/files.o $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$(BUILD)/amdgpu-lifted: $(BUILD)/tests/amdgpu/variants.o

$(BUILD)/fuzzer: $(FUZZ_SOURCES:%.c=$(BUILD)/%.o) $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $^ -o $@

# Only LLVM's static libraries export the functions that this judge calls.
$(BUILD)/amdmc: tests/amdgpu/judge/amdmc.cpp | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(LLVM_CXX) -O1 -fuse-ld=lld $$($(LLVM_CONFIG) --cxxflags) $< -o $@ -s -Wl,--gc-sections \
		$$($(LLVM_CONFIG) --link-static --ldflags --libs amdgpu) -l:libz.so.1 -l:libzstd.so.1

$(BUILD)/%.o: %.c | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SHAREABLE) -MMD -MP -c $< -o $@

$(BUILD)/generated/%.o: $(GENERATED_IN)/%.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SHAREABLE) -MMD -MP -c $< -o $@

$(BUILD)/generated/%_lexer.c: grammar/%.re | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(RE2C) -W -Werror --no-generation-date -i $< -o $@

$(BUILD)/generated/%_grammar.c: grammar/%.y | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(BISON) -Wall -Wno-precedence -Werror $< -o $@

demo: all
	@REGMEND=$(BUILD)/regmend $(PYTHON) -m tools.demo

unit-test: all $(BUILD)/unit-tests
	REGMEND=$(abspath $(BUILD)/regmend) $(BUILD)/unit-tests

test: unit-test $(BUILD)/amdgpu-lifted $(BUILD)/amdgpu-edited $(BUILD)/amdgpu-counts $(BUILD)/amdmc
	REGMEND=$(abspath $(BUILD)/regmend) $(PYTEST)

# Needs `tools/setup ci`: LLVM 21 and the newest Triton. EXTRA=producers needs `tools/setup producers`.
EXTRA ?= extra
extra-test: all
	REGMEND=$(abspath $(BUILD)/regmend) $(PYTEST) -m '$(EXTRA)' tests/builds

thread-test:
	$(PYTHON) -m pytest -q -m tsan tests/builds

sanitize: $(BUILD)/amdmc
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' unit-test
	ln -sf ../amdmc $(BUILD)/sanitize/amdmc
	REGMEND=$(abspath $(BUILD)/sanitize/regmend) $(PYTEST) tests/aie/test_samples.py tests/syntax tests/differential \
		tests/amdgpu/test_pressure.py tests/amdgpu/test_samples.py tests/amdgpu/test_sweep.py

# Needs `tools/setup fuzz`. Tracing comparisons would slow every loop of the passes, and words come from the seeds.
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang-22 $(BUILD)/fuzz/fuzzer \
		CPPFLAGS=-Wno-unused-but-set-variable \
		CFLAGS='-O1 -gline-tables-only $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
	$(PYTHON) -m tests.fuzz $(BUILD)/fuzz/fuzzer $(FUZZ_SECONDS) $(FUZZ_LANGUAGES)

# Needs `tools/setup lint`.
lint:
	$(MAKE) BUILD=$(BUILD)/lint CFLAGS='-O2 -Werror' all
	clang-format-22 --dry-run -Werror $(C_SOURCES) $(C_HEADERS) tests/amdgpu/judge/amdmc.cpp
	printf '%s\n' $(C_SOURCES) | xargs -P "$$(nproc)" -I {} clang-tidy-22 --quiet {} -- $(LANGUAGE)
	$(PYTHON) -m tools.layers
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy

format:
	clang-format-22 -i $(C_SOURCES) $(C_HEADERS) tests/amdgpu/judge/amdmc.cpp
	$(PYTHON) -m ruff format

# After a deliberate change of output. Read the diff before you commit it.
expected: all
	for sample in samples/ptx/*.ptx; do $(BUILD)/regmend $$sample -o samples/ptx/expected/$${sample##*/} || exit; done
	for sample in samples/amdgpu/[0-9]*.s; do $(BUILD)/regmend $$sample -o samples/amdgpu/expected/$${sample##*/} \
		$$(grep "^$$(basename $$sample .s)" samples/amdgpu/targets.tsv | cut -f2 | grep -o -e '--[^ ]*') || exit; done

picture: all
	$(PYTHON) -m tools.hoisted 1 3 | llc-22 -O3 -mcpu=gfx942 -o $(BUILD)/hoisted.s
	cd $(BUILD) && ./regmend report --format=svg hoisted.s -o $(abspath docs/pressure.svg)

# SOAK holds options, such as --jobs=1 or --amdgpu=500.
soak mutants: all $(BUILD)/amdmc
	REGMEND=$(BUILD)/regmend $(PYTHON) -m tests.soak $(subst soak,kernels,$@) --keep $(BUILD)/soak $(SOAK)

# A missed target in the first must not hide the second.
bench: all
	@export REGMEND=$(BUILD)/regmend; $(PYTHON) -m tools.bench; status=$$?; $(PYTHON) -m tools.scaling && exit $$status

# FIELD holds targets and options, such as gfx950 or --record. The build comes after the setup, which brings re2c.
field:
	@tools/setup field
	@$(MAKE) --no-print-directory all $(BUILD)/amdmc
	@REGMEND=$(BUILD)/regmend .tools/field/env/bin/python -m tools.field --keep $(BUILD)/field $(FIELD)

# A machine with a card may lack re2c, bison and .tools, so a regmend that is there is taken as it is, however old.
# GPU_TEST holds samples and options, such as --timeout=60.
gpu-test: $(if $(wildcard $(BUILD)/regmend),$(filter all,$(MAKECMDGOALS)),all)
	@REGMEND=$(BUILD)/regmend $(or $(wildcard $(PYTHON)),python3) -m tools.gpu_test $(GPU_TEST)

clean:
	rm -rf $(BUILD)

include install.mk

-include $(LIBRARY_OBJECTS:.o=.d) $(CLI_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(wildcard $(BUILD)/tests/amdgpu/*.d)
