#include "cli/play_code.h"

#include <stdlib.h>

#include "base/text.h"
#include "cli/interactive.h"
#include "cli/shared.h"
#include "ui/friends_code.h"

/* A code that is typed with spaces comes in several operands. For the caller to free. */
static char *typed_text(const Arguments *arguments)
{
    char *text = text_copy(arguments->operands[0]);
    for (int i = 1; i < arguments->operand_count; i++) {
        char *longer = text_format("%s %s", text, arguments->operands[i]);
        free(text);
        text = longer;
    }
    return text;
}

bool play_code_is_given(const Arguments *arguments)
{
    if (arguments->operand_count == 0)
        return false;
    char *text = typed_text(arguments);
    const bool is_like_code = short_code_is_meant(text) || short_code_read(text, &(ShortCode){0});
    free(text);
    return is_like_code && !cli_names_pack(arguments->operands[0]);
}

static void open_code(App *app, const void *found)
{
    friends_code_play(app, found);
}

static ExitStatus play_sound_code(const Arguments *arguments, const ShortCode *code)
{
    InstalledPacks packs = installed_packs_load();
    Errors errors = {.place = "sweetfall"};
    FriendsCode found;
    const ExitStatus status = friends_code_find(code, &packs, &found, &errors)
                                  ? cli_run_screens(arguments, open_code, &found)
                                  : cli_report(&errors);
    friends_code_free(&found);
    installed_packs_free(&packs);
    return status;
}

ExitStatus play_code(const Arguments *arguments)
{
    char *text = typed_text(arguments);
    ShortCode code;
    const ExitStatus status =
        short_code_read(text, &code)
            ? play_sound_code(arguments, &code)
            : cli_fault("%s: no such file or installed pack, and as a code it is mistyped", text);
    free(text);
    return status;
}
