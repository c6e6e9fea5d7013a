# Targets: all, run, check, lint, bench, install, uninstall, clean, dist, deps. See README.md.

VERSION = 0.1.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
INSTALL ?= install
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

# pkg-config where it is there and knows a library, else the library's usual name.
pkg_cflags = $(patsubst -I%,-isystem %,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null)))
pkg_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null || echo $(2))
LIB_CFLAGS := $(call pkg_cflags,ncursesw libcjson)
LIBS := $(call pkg_libs,ncursesw,-lncursesw) $(call pkg_libs,libcjson,-lcjson) -lm
TEST_CPPFLAGS = -Itests $(call pkg_cflags,cmocka vterm) -DSWEETFALL_PROGRAM='"$(abspath $(PROGRAM))"'
TEST_LIBS = $(call pkg_libs,cmocka,-lcmocka) $(call pkg_libs,vterm,-lvterm) -lutil

# The flags for a second, faster copy of the swap rules; see include/modes/swap/wide.h.
WIDE := $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine)),-mavx2 -mbmi -mbmi2 -mpopcnt)

# -Wpsabi only notes that vectors passed by value would travel differently with AVX.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wno-psabi
ALL_CPPFLAGS = -Iinclude -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DSWEETFALL_VERSION='"$(VERSION)"' \
	-DSWEETFALL_DATADIR='"$(DATADIR)"' $(if $(WIDE),-DSWEETFALL_WIDE) $(LIB_CFLAGS) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -pthread $(WARNINGS) $(CFLAGS)

find = $(sort $(shell find $(1) -name '$(2)'))
SOURCES := $(call find,src,*.c)
TEST_SOURCES := $(call find,tests,*.c)
TEST_MAINS := $(call find,tests,test_*.c)
TEST_SUPPORT := $(call find,tests/support,*.c)
C_FILES := $(call find,src include tests,*.[ch])
PACKS := $(sort $(wildcard levels/*.json))
THEMES := $(sort $(wildcard src/view/themes/*.json))
MAN_PAGES = man/sweetfall.6 man/sweetfall-levels.5

PROGRAM = $(BUILD)/sweetfall
LIBRARY = $(BUILD)/libsweetfall.a
TEST_LIBRARY = $(BUILD)/libsupport.a
MAIN_OBJECT = $(BUILD)/src/cli/main.o
OBJECTS = $(filter-out $(MAIN_OBJECT),$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/embedded.o \
	$(if $(WIDE),$(patsubst %.c,$(BUILD)/%.wide.o,$(wildcard src/modes/swap/*.c)))
TESTS = $(TEST_MAINS:%.c=$(BUILD)/%)

.PHONY: all run check lint format install uninstall clean dist deps FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM)

# Building

# Rewritten only when the flags or the list of files change, which then rebuilds everything.
SETTINGS = $(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) $(WIDE) $(LDFLAGS)
record = mkdir -p $(@D); echo '$(subst ',,$(1))' | cmp -s - $@ || echo '$(subst ',,$(1))' >$@
$(BUILD)/settings: FORCE
	@$(call record,$(SETTINGS))
$(BUILD)/contents: FORCE
	@$(call record,$(SOURCES) $(TEST_SUPPORT) $(PACKS) $(THEMES))

define compile
@mkdir -p $(@D)
$(CC) $(ALL_CPPFLAGS) $(1) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/src/%.o: src/%.c $(BUILD)/settings
	$(call compile)
$(BUILD)/src/%.wide.o: src/%.c $(BUILD)/settings
	$(call compile,$(WIDE) -include modes/swap/wide.h)
$(BUILD)/tests/%.o: tests/%.c $(BUILD)/settings
	$(call compile,$(TEST_CPPFLAGS))
$(BUILD)/embedded.o: $(BUILD)/embedded.c $(BUILD)/settings
	$(call compile)

$(BUILD)/embedded.c: src/base/embed.sh $(PACKS) $(THEMES) $(BUILD)/contents
	{ sh $< embedded_packs $(PACKS) && sh $< embedded_themes $(THEMES); } >$@

$(LIBRARY): $(OBJECTS)
$(TEST_LIBRARY): $(TEST_SUPPORT:%.c=$(BUILD)/%.o)
$(LIBRARY) $(TEST_LIBRARY): $(BUILD)/contents
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

$(PROGRAM): $(MAIN_OBJECT) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

-include $(OBJECTS:.o=.d) $(MAIN_OBJECT:.o=.d) $(TEST_SOURCES:%.c=$(BUILD)/%.d)

# Testing: `make check ONLY=swap` runs the test programs with that in their path.

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(TEST_LIBRARY) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(TEST_LIBS) $(LDLIBS)

CHOSEN_TESTS = $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
check: $(CHOSEN_TESTS) $(PROGRAM)
	@sh tests/run.sh $(CHOSEN_TESTS)

lint: $(addprefix tidy/,$(SOURCES) $(TEST_SOURCES))
	$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	mandoc -Tlint $(MAN_PAGES)

tidy/%: % FORCE
	@$(CLANG_TIDY) --quiet $< -- $(ALL_CPPFLAGS) $(TEST_CPPFLAGS) -std=c11 -Wno-psabi \
		-fno-caret-diagnostics

format:
	$(CLANG_FORMAT) -i $(C_FILES)

# Installing

install: $(PROGRAM)
	$(INSTALL) -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man5" "$(DESTDIR)$(MANDIR)/man6"
	$(INSTALL) -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)"
	$(INSTALL) -m 644 man/sweetfall-levels.5 "$(DESTDIR)$(MANDIR)/man5"
	$(INSTALL) -m 644 man/sweetfall.6 "$(DESTDIR)$(MANDIR)/man6"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/sweetfall" "$(DESTDIR)$(MANDIR)/man5/sweetfall-levels.5" \
		"$(DESTDIR)$(MANDIR)/man6/sweetfall.6"

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=sweetfall-$(VERSION)/ -o $(BUILD)/sweetfall-$(VERSION).tar.gz HEAD

clean:
	rm -rf $(BUILD)
