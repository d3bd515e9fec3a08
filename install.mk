# `make install`, `make uninstall` and `make dist`. Included by the Makefile.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib

.PHONY: install uninstall dist

# Quoted, so that both may hold spaces.
ROOT = '$(DESTDIR)$(PREFIX)'
LIB = '$(DESTDIR)$(LIBDIR)'
# $(call fill_in,TEMPLATE,FILE)
fill_in = sed -e 's|@VERSION@|$(VERSION)|g' -e 's|@SONAME@|$(SONAME)|g' -e 's|@PREFIX@|$(PREFIX)|g' \
	-e 's|@LIBDIR@|$(LIBDIR)|g' -e "s|@PREFIX_FROM_LIBDIR@|$$(realpath -ms --relative-to='$(LIBDIR)' '$(PREFIX)')|g" \
	$1 >$2 && chmod 644 $2

PROGRAM_LINKS := regmend-ptxas regmend-as
# The folder that clang's -B names.
TOOL_LINKS := ptxas as
TRITON_FILES := regmend_triton.py sitecustomize.py
CMAKE_FILES := regmend-config.cmake regmend-config-version.cmake

# regmend.mk lies in include/, because GNU make searches /usr/local/include and /usr/include.
install: all
	mkdir -p $(addprefix $(ROOT)/,bin include libexec/regmend share/man/man1 share/regmend/triton) \
		$(LIB)/pkgconfig $(LIB)/cmake/regmend
	install -m 755 $(BUILD)/regmend $(ROOT)/bin
	for link in $(PROGRAM_LINKS); do ln -sf regmend $(ROOT)/bin/$$link || exit; done
	for link in $(TOOL_LINKS); do ln -sf ../../bin/regmend $(ROOT)/libexec/regmend/$$link || exit; done
	install -m 644 include/regmend.h share/regmend.mk $(ROOT)/include
	install -m 644 $(BUILD)/libregmend.a $(LIB)
	install -m 755 $(BUILD)/$(SONAME) $(LIB)/libregmend.so.$(VERSION)
	ln -sf libregmend.so.$(VERSION) $(LIB)/$(SONAME)
	ln -sf $(SONAME) $(LIB)/libregmend.so
	$(call fill_in,share/regmend.pc.in,$(LIB)/pkgconfig/regmend.pc)
	for file in $(CMAKE_FILES); do $(call fill_in,share/cmake/$$file.in,$(LIB)/cmake/regmend/$$file) || exit; done
	install -m 644 share/cmake/regmend-kernel.cmake $(LIB)/cmake/regmend
	install -m 644 $(TRITON_FILES:%=share/triton/%) $(ROOT)/share/regmend/triton
	$(call fill_in,share/regmend.1.in,$(ROOT)/share/man/man1/regmend.1)

uninstall:
	rm -f $(addprefix $(ROOT)/,bin/regmend $(PROGRAM_LINKS:%=bin/%) include/regmend.h include/regmend.mk) \
		$(ROOT)/share/man/man1/regmend.1 \
		$(addprefix $(LIB)/,libregmend.a libregmend.so $(SONAME) libregmend.so.$(VERSION) pkgconfig/regmend.pc)
	rm -rf $(ROOT)/libexec/regmend $(ROOT)/share/regmend $(LIB)/cmake/regmend

DIST := regmend-$(VERSION)
DISTRIBUTED := $(wildcard Makefile install.mk *.md LICENSE* pyproject.toml .clang-format .clang-tidy .ci) \
	docs grammar include samples share src tests tools

# The same sources give the same bytes.
dist: $(GENERATED)
	@mkdir -p $(BUILD)
	tar --create --file=$(BUILD)/$(DIST).tar --sort=name --owner=0 --group=0 --numeric-owner --mode=go-w,a+rX \
		--mtime=@$${SOURCE_DATE_EPOCH:-946684800} --exclude=__pycache__ \
		--transform='s|^|$(DIST)/|' $(DISTRIBUTED) -C $(GENERATED_IN)/.. $(addprefix generated/,$(notdir $(GENERATED)))
	gzip -nf $(BUILD)/$(DIST).tar
