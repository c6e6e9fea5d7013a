#include <stdlib.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/shared.h"
#include "format/level/element_library.h"
#include "report/element_text.h"
#include "json/value.h"

static void list_library(void)
{
    const ElementLibrary *library = element_library();
    printf("%-10s %-7s %s\n", "ELEMENT", "SLOT", "WHAT IT DOES");
    for (const Element *each = library->items; each < library->items + library->count; each++)
        printf("%-10s %-7s %s\n", each->name, slot_names[each->slot], each->help);
}

static ExitStatus refuse_name(const char *name)
{
    const ElementLibrary *library = element_library();
    const char *names[ELEMENT_LIBRARY_MAX] = {0};
    for (size_t i = 0; i < library->count; i++)
        names[i] = library->items[i].name;
    const char *meant = spelling_nearest(name, names, library->count);
    if (meant)
        return cli_fault("the library has no element %s; did you mean \"%s\"?",
                         json_quote(name).text, meant);
    return cli_fault("the library has no element %s; 'sweetfall elements' lists them",
                     json_quote(name).text);
}

static ExitStatus print_definitions(char *const names[], int count)
{
    for (int i = 0; i < count; i++)
        if (!element_library_find(names[i]))
            return refuse_name(names[i]);
    const Element **elements = memory_new((size_t)count, sizeof(const Element *));
    for (int i = 0; i < count; i++)
        elements[i] = element_library_find(names[i]);
    char *text = element_definitions_text(elements, (size_t)count);
    fputs(text, stdout);
    free(text);
    free(elements);
    return EXIT_DONE;
}

static ExitStatus show_elements(const Arguments *arguments)
{
    if (arguments->operand_count)
        return print_definitions(arguments->operands, arguments->operand_count);
    list_library();
    return EXIT_DONE;
}

const Command command_elements = {
    .name = "elements",
    .operands = "[ELEMENT...]",
    .most_operands = OPERANDS_ANY,
    .summary = "list the ready elements, or print some to copy",
    .details = "A level can use any of them by name. With names, prints their definitions as\n"
               "the value of a level's \"elements\", to be copied and changed.",
    .run = show_elements,
};
