/* The Makefile on a tiny project: what it refuses to build, and what it makes of its settings. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/program.h"

/* Runs a shell command there, free of the settings of the make that runs this test. */
static Ran in_project(const char *command)
{
    const int status = system(scratch_keep(text_format( // NOLINT(cert-env33-c)
        "cp Makefile '%s' && cp src/modes/swap/avx2.awk '%s' && cd '%s' && "
        "env -i PATH=\"$PATH\" HOME=/home/player sh -c '%s' >log 2>&1",
        scratch_path(""), scratch_path("src/modes/swap"), scratch_path(""), command)));
    return (Ran){.status = status, .out = scratch_read("log")};
}

/* The swap rules evaluate `call`, which uses a `function` that is compiled only once. */
static void write_project(const char *function, const char *call)
{
    scratch_write("src/base/embed.sh", "echo \"int $1;\"");
    scratch_write("src/cli/main.c", "int rule_avx2(void);\nint main(void) { return rule_avx2(); }");
    scratch_write("include/modes/swap/rule.h", "int rule(void);\n");
    scratch_write("include/board/other.h",
                  scratch_keep(text_format("typedef short Cells __attribute__((vector_size(32)));\n"
                                           "typedef Cells Alias;\n"
                                           "typedef struct { Cells only; } Box;\n"
                                           "typedef union { Cells all; int word[8]; } Parts;\n"
                                           "typedef struct { Cells first, second; } Pair;\n"
                                           "%s;\n",
                                           function)));
    scratch_write("src/board/other.c",
                  scratch_keep(text_format("#include \"board/other.h\"\n%s { __builtin_trap(); }\n",
                                           function)));
    scratch_write("src/modes/swap/rule.c",
                  scratch_keep(text_format("#include \"board/other.h\"\n"
                                           "#include \"modes/swap/rule.h\"\n"
                                           "int rule(void) { return %s; }\n",
                                           call)));
}

static void no_vector_passes_by_value_between_the_avx2_rules_and_other_code(void **state)
{
    (void)state;
#ifndef __x86_64__
    skip();
#endif
    static const struct {
        const char *function, *call;
        bool builds;
    } cases[] = {
        {"int other(Cells cells)", "other((Cells){0})", false},
        {"int other(int n,\n const Alias cells)", "other(1, (Cells){0})", false},
        {"Cells other(void)", "other()[0]", false},
        {"int other(Box box)", "other((Box){0})", false},
        {"Parts other(void)", "other().word[0]", false},
        {"int other(int (*visit)(Cells))", "other(0)", false},
        {"int (*other(void))(Cells)", "0", false},
        {"int other(Cells cells)", "0", true},
        {"int other(const Cells *cells, Cells planes[2])", "other(0, 0)", true},
        {"int other(Pair pair)", "other((Pair){0})", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_project(cases[i].function, cases[i].call);
        const Ran ran = in_project("make -sB CFLAGS=-w");
        if ((ran.status == 0) != cases[i].builds)
            fail_msg("%s, used as %s: %s", cases[i].function, cases[i].call, ran.out);
        if (!cases[i].builds)
            assert_contains(ran.out, "vector");
    }
}

static void a_tilde_that_the_shell_leaves_is_the_home_folder(void **state)
{
    (void)state;
    write_project("int other(void)", "0");
    const Ran ran = in_project("make -n install \"PREFIX=~/.local\" \"MANDIR=~/man\"");
    assert_contains(ran.out, "\"/home/player/.local/bin/sweetfall\"");
    assert_contains(ran.out, "\"/home/player/man/man6\"");
    assert_null(strchr(ran.out, '~'));
}

static void a_library_gets_its_flags_but_for_those_that_hide_the_c_library(void **state)
{
    (void)state;
    write_project("int other(void)", "0");
    scratch_write("ask", "echo -DNEEDED -D_XOPEN_SOURCE=600");
    const Ran ran = in_project("make -n build/src/cli/main.o \"PKG_CONFIG=sh ask\"");
    assert_contains(ran.out, "-DNEEDED");
    assert_null(strstr(ran.out, "XOPEN"));
}

static void the_ncurses_of_homebrew_is_looked_for(void **state)
{
    (void)state;
    write_project("int other(void)", "0");
    scratch_write("bin/brew", "#!/bin/sh\necho \"$PWD/brewed\"");
    scratch_write("ask", "echo \"-I$PKG_CONFIG_PATH\"");
    const Ran ran = in_project("chmod +x bin/brew; PATH=$PWD/bin:$PATH "
                               "make -n build/src/cli/main.o \"PKG_CONFIG=sh ask\"");
    assert_contains(ran.out, "/brewed/opt/ncurses/lib/pkgconfig");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_vector_passes_by_value_between_the_avx2_rules_and_other_code),
        scratch_test(a_tilde_that_the_shell_leaves_is_the_home_folder),
        scratch_test(a_library_gets_its_flags_but_for_those_that_hide_the_c_library),
        scratch_test(the_ncurses_of_homebrew_is_looked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
