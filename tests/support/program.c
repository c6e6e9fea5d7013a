#include "support/program.h"

#include "json/value.h"
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGUMENT_MAX = 256, PATIENCE_SECONDS = 90 };

static void redirect(int descriptor, const char *path, int flags)
{
    if (dup2(open(path, flags | O_CLOEXEC), descriptor) < 0)
        _exit(127);
}

Ran program_run_other(const char *program, const char *input, const char *const arguments[])
{
    const char *argv[ARGUMENT_MAX + 2] = {program};
    for (int i = 0; arguments[i]; i++) {
        assert_true(i < ARGUMENT_MAX);
        argv[i + 1] = arguments[i];
    }
    const char *in = scratch_write(".in", input ? input : "");
    const char *out = scratch_write(".out", ""), *err = scratch_write(".err", "");
    const pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY);
        redirect(STDERR_FILENO, err, O_WRONLY);
        alarm(PATIENCE_SECONDS);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    return (Ran){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                 scratch_read(".out"), scratch_read(".err")};
}

Ran program_run(const char *input, const char *const arguments[])
{
    return program_run_other(SWEETFALL_PROGRAM, input, arguments);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(nothing)");
    _fail(file, line);
}

double number_in(Ran ran, const char *key)
{
    assert_int_equal(ran.status, 0);
    cJSON *line = cJSON_Parse(ran.out);
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(line, key);
    assert_true(cJSON_IsNumber(item));
    const double number = item->valuedouble;
    cJSON_Delete(line);
    return number;
}
