# Targets: all, run, check, fuzz, lint, bench, install, uninstall, clean, dist, deps; and arcade,
# install-arcade, uninstall-arcade. See README.md.

VERSION = 0.2.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

# zsh and dash leave the ~ in PREFIX=~/.local as it is.
$(foreach place,PREFIX BINDIR DATADIR MANDIR DESTDIR,$(if $(filter ~ ~/%,$(firstword $($(place)))),\
	$(eval override $(place) := $$(HOME)$$(patsubst ~%,%,$$($(place))))))

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
INSTALL ?= install
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

# pkg-config where it is there and knows a library, else the library's usual name. It is asked only
# when a recipe needs the answer, which in `make deps run` is after the packages are in.
# Homebrew keeps its ncurses off pkg-config's path, and on the BSDs a flag that names a standard hides
# the rest of the C library.
BREWED := $(if $(shell command -v brew),$(shell brew --prefix)/opt/ncurses/lib/pkgconfig)
pkg = $(if $(BREWED),PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(BREWED)") $(PKG_CONFIG) $(1) 2>/dev/null
pkg_cflags = $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE%,\
	$(shell $(call pkg,--cflags $(1)))))
pkg_libs = $(shell $(call pkg,--libs $(1)) || echo $(2))
LIB_CFLAGS = $(eval LIB_CFLAGS := $(call pkg_cflags,ncursesw libcjson))$(LIB_CFLAGS)
LIBS = $(call pkg_libs,ncursesw,-lncursesw) $(call pkg_libs,libcjson,-lcjson) -lm
ARCADE_CPPFLAGS = $(call pkg_cflags,sqlite3)
ARCADE_LIBS = $(call pkg_libs,sqlite3,-lsqlite3)
TEST_CPPFLAGS = -Itests $(call pkg_cflags,cmocka vterm) -DSWEETFALL_PROGRAM='"$(abspath $(PROGRAM))"' \
	-DARCADE_PROGRAM='"$(abspath $(ARCADE))"'
TEST_LIBS = $(call pkg_libs,cmocka,-lcmocka) $(call pkg_libs,vterm,-lvterm) -lutil

# The flags for a second, faster copy of the swap rules; see src/modes/swap/avx2.awk.
AVX2 := $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),-mavx2 -mbmi -mbmi2 -mpopcnt)

# -Wpsabi warns of every vector passed by value. avx2.awk stops the calls that would go wrong.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wnested-externs -Wno-psabi
FEATURES = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DNCURSES_WIDECHAR=1
ALL_CPPFLAGS = -Iinclude $(FEATURES) -DSWEETFALL_VERSION='"$(VERSION)"' \
	-DSWEETFALL_DATADIR='"$(DATADIR)"' $(if $(AVX2),-DSWEETFALL_AVX2) $(LIB_CFLAGS) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -pthread $(WARNINGS) $(CFLAGS)

find = $(sort $(shell find $(1) -name '$(2)'))
SOURCES := $(filter-out src/arcade/%,$(call find,src,*.c))
ARCADE_SOURCES := $(filter src/arcade/%,$(call find,src,*.c))
TEST_SOURCES := $(call find,tests,*.c)
TEST_MAINS := $(call find,tests,test_*.c)
TEST_SUPPORT := $(call find,tests/support,*.c)
C_FILES := $(call find,src include tests,*.[ch])
PACKS := $(sort $(wildcard levels/*.json))
THEMES := $(sort $(wildcard src/view/themes/*.json))
ELEMENTS := $(wildcard levels/library/*.json)
EXPEDITION := $(wildcard levels/expedition/*.json)
MAN_PAGES = man/sweetfall.6 man/sweetfall-tools.6 man/sweetfall-levels.5 man/sweetfall-arcade.8
COMPLETIONS = src/cli/completions
ARCADE_COMPLETIONS = src/arcade/completions

RELEASE = sweetfall-$(VERSION)
TARBALL = $(BUILD)/$(RELEASE).tar.gz
PROGRAM = $(BUILD)/sweetfall
LIBRARY = $(BUILD)/libsweetfall.a
TEST_LIBRARY = $(BUILD)/libsupport.a
MAIN_OBJECT = $(BUILD)/src/cli/main.o
OBJECTS = $(filter-out $(MAIN_OBJECT),$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/embedded.o \
	$(if $(AVX2),$(patsubst %.c,$(BUILD)/%.avx2.o,$(wildcard src/modes/swap/*.c)))
ARCADE = $(BUILD)/sweetfall-arcade
ARCADE_LIBRARY = $(BUILD)/libarcade.a
ARCADE_MAIN_OBJECT = $(BUILD)/src/arcade/main.o
ARCADE_OBJECTS = $(filter-out $(ARCADE_MAIN_OBJECT),$(ARCADE_SOURCES:%.c=$(BUILD)/%.o))
TESTS = $(TEST_MAINS:%.c=$(BUILD)/%)
BENCHMARKS = $(patsubst %.c,$(BUILD)/%,$(call find,tests/bench,*.c))

.PHONY: all objects run check check-ssh check-release bench fuzz lint format install uninstall clean dist deps FORCE
.PHONY: arcade arcade-objects install-arcade uninstall-arcade
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

objects: $(MAIN_OBJECT) $(OBJECTS)

arcade: $(ARCADE)

arcade-objects: $(ARCADE_MAIN_OBJECT) $(ARCADE_OBJECTS)

run: $(PROGRAM)
	@$(PROGRAM)

# Building

# Each is rewritten only when its text changes, and what depends on it is then made again.
record = mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@
$(BUILD)/settings: FORCE | $(filter deps,$(MAKECMDGOALS))
	@$(call record,$(VERSION) $(AVX2))
$(BUILD)/contents: FORCE
	@$(call record,$(SOURCES) $(ARCADE_SOURCES) $(TEST_SUPPORT) $(PACKS) $(THEMES))
$(BUILD)/datadir: FORCE
	@$(call record,$(DATADIR))
$(BUILD)/src/format/installed_packs.o: $(BUILD)/datadir
$(BUILD)/src/arcade/door/folder.o $(BUILD)/src/arcade/door/sandbox.o: $(BUILD)/datadir

define compile
@mkdir -p $(@D)
$(CC) $(ALL_CPPFLAGS) $(1) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/src/%.o: src/%.c $(BUILD)/settings
	$(call compile)
$(BUILD)/src/arcade/%.o: src/arcade/%.c $(BUILD)/settings
	$(call compile,$(ARCADE_CPPFLAGS))
$(BUILD)/src/%.avx2.o: src/%.c src/modes/swap/avx2.awk $(BUILD)/settings
	@mkdir -p $(@D)
	@$(CC) $(ALL_CPPFLAGS) $(AVX2) $(ALL_CFLAGS) -E $< | awk -f src/modes/swap/avx2.awk >$(@:.o=.h)
	$(call compile,$(AVX2) -include $(@:.o=.h))
$(BUILD)/tests/%.o: tests/%.c $(BUILD)/settings
	$(call compile,$(TEST_CPPFLAGS))
$(BUILD)/embedded.o: $(BUILD)/embedded.c $(BUILD)/settings
	$(call compile)

$(BUILD)/embedded.c: src/base/embed.sh $(PACKS) $(THEMES) $(ELEMENTS) $(EXPEDITION) $(BUILD)/contents
	{ sh $< embedded_packs $(PACKS) && sh $< embedded_themes $(THEMES) && \
		sh $< embedded_elements $(ELEMENTS) && sh $< embedded_expedition $(EXPEDITION); } >$@

$(LIBRARY): $(OBJECTS)
$(TEST_LIBRARY): $(TEST_SUPPORT:%.c=$(BUILD)/%.o)
$(ARCADE_LIBRARY): $(ARCADE_OBJECTS)
$(LIBRARY) $(TEST_LIBRARY) $(ARCADE_LIBRARY): $(BUILD)/contents
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

$(PROGRAM): $(MAIN_OBJECT) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

$(ARCADE): $(ARCADE_MAIN_OBJECT) $(ARCADE_LIBRARY) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(ARCADE_LIBS) $(LDLIBS)

-include $(OBJECTS:.o=.d) $(MAIN_OBJECT:.o=.d) $(ARCADE_SOURCES:%.c=$(BUILD)/%.d) $(TEST_SOURCES:%.c=$(BUILD)/%.d)

# Testing: `make check ONLY=swap` runs the test programs with that in their path.

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(TEST_LIBRARY) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(TEST_LIBS) $(LDLIBS)

ARCADE_TESTS = $(filter $(BUILD)/tests/arcade/%,$(TESTS)) $(BUILD)/tests/ssh/arcade \
	$(filter $(BUILD)/tests/bench/arcade%,$(BENCHMARKS))
$(ARCADE_TESTS): %: %.o $(TEST_LIBRARY) $(ARCADE_LIBRARY) $(LIBRARY) | $(ARCADE)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(ARCADE_LIBS) $(TEST_LIBS) $(LDLIBS)

# The program, with a watch on its screens for the monkey.
$(BUILD)/tests/ui/test_monkey_everywhere: | $(BUILD)/tests/ui/watched_game
$(BUILD)/tests/ui/watched_game: %: %.o $(MAIN_OBJECT) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -Wl,--wrap=frame_draw -o $@ $^ $(LIBS) $(LDLIBS)

chosen = $(foreach program,$(1),$(if $(findstring $(or $(ONLY),/),$(program)),$(program)))
check: $(call chosen,$(TESTS)) $(PROGRAM)
	@sh tests/run.sh $(call chosen,$(TESTS))

check-ssh: $(BUILD)/tests/ssh/through_ssh $(BUILD)/tests/ssh/arcade $(PROGRAM)
	@sh tests/ssh/run.sh $<
	@sh tests/ssh/run_arcade.sh $(ARCADE) $(BUILD)/tests/ssh/arcade

# `make bench ONLY=keys` runs one of them.
bench: $(call chosen,$(BENCHMARKS)) $(PROGRAM)
	@for program in $(call chosen,$(BENCHMARKS)); do echo "== $${program##*/}"; $$program || exit; done

check-release: dist
	+@bash tests/release/run.sh $(TARBALL)

# Fuzzing: `make fuzz FUZZ_SECONDS=600 ONLY=pack`; see tests/fuzz/run.sh. Tracing comparisons would
# slow it, and let addresses steer the run.

FUZZ_SECONDS ?= 60
FUZZ_TARGETS = $(or $(ONLY),$(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_SUPPORT = $(filter-out tests/fuzz/fuzz_%,$(wildcard tests/fuzz/*.c))
FUZZ_CFLAGS = -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,stack-depth

fuzz: | $(filter deps,$(MAKECMDGOALS))
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' AVX2= \
		$(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzz_%)
	@sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(FUZZ_SUPPORT:%.c=$(BUILD)/%.o) $(TEST_LIBRARY) \
		$(ARCADE_LIBRARY) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS) $(TEST_LIBS) $(LDLIBS)

lint: $(addprefix tidy/,$(SOURCES) $(ARCADE_SOURCES) $(TEST_SOURCES))
	$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	sh tests/layers.sh
	shellcheck .ci/* $(call find,src tests,*.sh) $(call find,src,*.bash)
	cd man && mandoc -Tlint $(notdir $(MAN_PAGES))

tidy/%: % $(BUILD)/settings FORCE
	@$(CLANG_TIDY) --quiet $< -- $(ALL_CPPFLAGS) $(ARCADE_CPPFLAGS) $(TEST_CPPFLAGS) -std=c11 -Wno-psabi \
		-fno-caret-diagnostics

format:
	$(CLANG_FORMAT) -i $(C_FILES)

# Installing

# Calls $(1) with each installed file's mode, source and place.
define each_installed
$(call $(1),755,$(PROGRAM),$(BINDIR),sweetfall)
$(call $(1),644,man/sweetfall.6,$(MANDIR)/man6,sweetfall.6)
$(call $(1),644,man/sweetfall-tools.6,$(MANDIR)/man6,sweetfall-tools.6)
$(call $(1),644,man/sweetfall-levels.5,$(MANDIR)/man5,sweetfall-levels.5)
$(call $(1),644,man/pack.schema.json,$(DATADIR)/sweetfall,pack.schema.json)
$(call $(1),644,levels/example/example.json,$(DATADIR)/doc/sweetfall,example.json)
$(call $(1),755,man/example-bot.py,$(DATADIR)/doc/sweetfall,example-bot.py)
$(call $(1),644,levels/example/elements.json,$(DATADIR)/doc/sweetfall,elements.json)
$(call $(1),644,$(COMPLETIONS)/sweetfall.bash,$(DATADIR)/bash-completion/completions,sweetfall)
$(call $(1),644,$(COMPLETIONS)/_sweetfall,$(DATADIR)/zsh/site-functions,_sweetfall)
$(call $(1),644,$(COMPLETIONS)/sweetfall.fish,$(DATADIR)/fish/vendor_completions.d,sweetfall.fish)
endef
define each_installed_for_arcade
$(call $(1),755,$(ARCADE),$(BINDIR),sweetfall-arcade)
$(call $(1),755,src/arcade/setup.sh,$(BINDIR),sweetfall-arcade-setup)
$(call $(1),644,man/sweetfall-arcade.8,$(MANDIR)/man8,sweetfall-arcade.8)
$(call $(1),644,$(ARCADE_COMPLETIONS)/sweetfall-arcade.bash,$(DATADIR)/bash-completion/completions,sweetfall-arcade)
$(call $(1),644,$(ARCADE_COMPLETIONS)/sweetfall-arcade.bash,$(DATADIR)/bash-completion/completions,sweetfall-arcade-setup)
$(call $(1),644,$(ARCADE_COMPLETIONS)/_sweetfall-arcade,$(DATADIR)/zsh/site-functions,_sweetfall-arcade)
$(call $(1),644,$(ARCADE_COMPLETIONS)/sweetfall-arcade.fish,$(DATADIR)/fish/vendor_completions.d,sweetfall-arcade.fish)
$(call $(1),644,$(ARCADE_COMPLETIONS)/sweetfall-arcade.fish,$(DATADIR)/fish/vendor_completions.d,sweetfall-arcade-setup.fish)
endef
install_file = mkdir -p "$(DESTDIR)$(3)" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"
remove_file = rm -f "$(DESTDIR)$(3)/$(4)"

install: $(PROGRAM)
	$(call each_installed,install_file)

# A folder stays if someone has put packs or themes in it.
uninstall:
	$(call each_installed,remove_file)
	rmdir "$(DESTDIR)$(DATADIR)/sweetfall" "$(DESTDIR)$(DATADIR)/doc/sweetfall" 2>/dev/null || true

install-arcade: $(ARCADE)
	$(call each_installed_for_arcade,install_file)

uninstall-arcade:
	$(call each_installed_for_arcade,remove_file)

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile *.md .ci .clang-* .gitignore include levels man src tests $(BUILD)/$(RELEASE)
	tar -czf $(TARBALL) -C $(BUILD) $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

deps:
	@sh .ci/deps $(filter-out deps,$(MAKECMDGOALS))

clean:
	rm -rf $(BUILD)
