#include "format/pack_argument.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/spelling.h"
#include "base/text.h"
#include "format/pack_json.h"

/* A source's pack without its levels. A broken one has an id too, so that asking for it by that id
 * brings its faults. */
static Pack head_of(const PackSource *source)
{
    Pack head = {0};
    if (source->embedded) {
        stpcpy(head.id, installed_packs_built_in_id(source->embedded));
        return head;
    }
    Errors ignored = {0};
    size_t size;
    char *text = file_read(source->name, PACK_SIZE_MAX, &size, NULL);
    cJSON *root = text ? json_parse_folded(text, size, "levels", source->name, NULL) : NULL;
    pack_read_head(root, source->name, &head, &ignored);
    cJSON_Delete(root);
    free(text);
    errors_free(&ignored);
    return head;
}

/* `lack` is what to say if there is none. */
static bool find_installed(const char *id, const char *lack, PackSource *found, Errors *errors)
{
    const Embedded *built_in = installed_packs_built_in_file(id);
    *found = (PackSource){built_in ? text_copy(built_in->name) : NULL, built_in, true};
    if (built_in)
        return true;
    PackSources sources = pack_sources_all();
    char *hint = NULL;
    for (size_t i = 0; i < sources.count && !found->name; i++) {
        const PackSource *source = &sources.items[i];
        const Pack head = head_of(source);
        if (strcasecmp(head.id, id) == 0)
            *found = (PackSource){text_copy(source->name), source->embedded, true};
        else if (!hint && spelling_nearest(id, &(const char *){head.id}, 1))
            hint = text_format("; did you mean \"%s\"?", head.id);
    }
    const char *advice = strchr(id, '.') ? "" : "; see 'sweetfall list'";
    if (!found->name)
        errors_add(errors, "%s: %s%s", id, lack, hint ? hint : advice);
    free(hint);
    pack_sources_free(&sources);
    return found->name;
}

static bool is_id(const char *argument)
{
    return !strchr(argument, '/') && strcmp(argument, "-") != 0 &&
           (file_is_folder(argument) || access(argument, F_OK) != 0);
}

bool pack_locate(const char *argument, PackSource *source, Errors *errors)
{
    if (!is_id(argument)) {
        *source = (PackSource){.name = text_copy(argument)};
        return true;
    }
    const char *lack =
        file_is_folder(argument) ? "a folder, not a pack" : "no such file or installed pack";
    return find_installed(argument, lack, source, errors);
}

off_t pack_bytes_to_open(const char *argument)
{
    if (!is_id(argument))
        return file_size(argument);
    return installed_packs_built_in_file(argument) ? 0 : installed_packs_file_bytes();
}

bool pack_open(Pack *pack, const char *argument, Errors *errors)
{
    *pack = (Pack){0};
    PackSource source;
    const bool ok =
        pack_locate(argument, &source, errors) && pack_source_load(pack, &source, errors);
    free(source.name);
    return ok;
}

char *pack_file_to_edit(const char *argument, Errors *errors)
{
    PackSource source;
    const bool is_known = pack_locate(argument, &source, NULL);
    if (!source.embedded)
        return is_known ? source.name : text_copy(argument);
    free(source.name);
    errors_add(errors,
               "%s is built in: Editor in the menu copies it, or name a new file, like my-%s.json",
               argument, argument);
    return NULL;
}

bool pack_locate_installed(const char *id, PackSource *source, Errors *errors)
{
    return find_installed(id, "no such installed pack", source, errors);
}
