#include "format/schema.h"

#include <stdlib.h>

#include "cli/commands.h"

static ExitStatus print_schema(const Arguments *arguments)
{
    (void)arguments;
    char *text = schema_text();
    fputs(text, stdout);
    free(text);
    return EXIT_DONE;
}

const Command command_schema = {
    .name = "schema",
    .summary = "print the JSON Schema of level packs",
    .details = "With it a text editor can complete and explain a pack's keys. It describes\n"
               "structure only; 'sweetfall check' also finds levels that cannot work.",
    .run = print_schema,
};
