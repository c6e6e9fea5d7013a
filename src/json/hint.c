#include "json/hint.h"

#include <string.h>

#include "base/spelling.h"
#include "base/text.h"

static const char *const comment = "comment";

/* What other formats call our keys. Of those that a word may mean, the first that fits counts. */
static const struct {
    const char *word, *keys[2];
} synonyms[] = {
    {"name", {"title", "type"}},
    {"id", {"levelId", "packId"}},
    {"description", {"tip", "comment"}},
    {"desc", {"tip", "comment"}},
    {"hint", {"tip"}},
    {"width", {"boardCols"}},
    {"columns", {"boardCols"}},
    {"height", {"boardRows"}},
    {"colors", {"candyTypes"}},
    {"colours", {"candyTypes"}},
    {"maxMoves", {"moveLimit"}},
    {"seconds", {"timeLimit"}},
    {"duration", {"timeLimit"}},
    {"board", {"startingPattern"}},
    {"grid", {"startingPattern", "rows"}},
    {"layout", {"startingPattern", "rows"}},
    {"objectives", {"goals"}},
    {"stars", {"starScores"}},
    {"type", {"mode"}},
    {"game", {"mode"}},
    {"size", {"boardRows"}},
    {"amount", {"count"}},
    {"version", {"format"}},
};

static const char *find_synonym(const char *word, const char *const names[], size_t count)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_find(word, &synonyms[i].word, 1) < 0)
            continue;
        for (size_t j = 0; j < COUNT_OF(synonyms[i].keys); j++) {
            const char *key = synonyms[i].keys[j];
            if (key && (strcmp(key, comment) == 0 || text_find(key, names, count) >= 0))
                return key;
        }
    }
    return NULL;
}

/* Such as "//", "_todo", "remarks" or "comment2". */
static bool looks_like_remark(const char *key)
{
    static const char *const words[] = {"comment", "notes", "remark"};
    return strspn(key, "_/#") > 0 || spelling_nearest(key, words, COUNT_OF(words));
}

const char *json_key_meant(const char *key, const char *const names[], size_t count)
{
    const char *meant = find_synonym(key, names, count);
    meant = meant ? meant : spelling_nearest(key, names, count);
    return meant || !looks_like_remark(key) ? meant : comment;
}
