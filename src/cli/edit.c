#include <stdlib.h>

#include "cli/commands.h"
#include "cli/interactive.h"
#include "cli/shared.h"
#include "format/pack_argument.h"
#include "ui/editor/screens.h"

typedef struct {
    Editor **editor; /* set to NULL once the screen has taken it over */
    bool paints;
} Request;

static void open_request(App *app, const void *context)
{
    const Request *request = context;
    level_list_open(app, *request->editor, request->paints);
    *request->editor = NULL;
}

static ExitStatus run(const Arguments *arguments)
{
    const char *id = arguments_text(arguments, &option_level);
    Errors errors = {0};
    char *path = pack_file_to_edit(arguments->operands[0], &errors);
    if (!path)
        return cli_report(&errors);
    ProgressBar notice = cli_say_if_loading(path);
    Editor *editor = editor_open(path, &errors);
    progress_bar_hide(&notice);
    free(path);
    if (!editor)
        return cli_report(&errors);
    const Request request = {&editor, id || draft_count(editor->draft) == 1};
    /* Unsaved work may have the level even though the file has not. */
    const ExitStatus status = id && !editor_find(editor, id) && !editor->leftover
                                  ? cli_fault("%s has no level \"%s\"", editor->path, id)
                                  : cli_run_screens(arguments, open_request, &request);
    if (editor)
        editor_close(editor);
    return status;
}

const Command command_edit = {
    .name = "edit",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "make levels, or change them, in the editor",
    .details = "FILE is a pack's file, or the id of one that you installed. A name that is\n"
               "neither starts a new pack. In the editor, ? lists the keys.",
    .options = {&option_level},
    .has_display_options = true,
    .run = run,
};
