#!/bin/sh
# Fails if a file includes a header from a layer above its own, or a library that is not its own,
# or if modules include each other.
set -eu
find src include -name '*.[ch]' -exec awk '
    BEGIN {
        count = split("base board game modes bot json format expedition saved report editor play view term ui cli", layers)
        for (i = 1; i <= count; i++)
            rank[layers[i]] = i
        rank["arcade"] = rank["cli"] # a second program, beside it
    }
    function complain(cause) {
        print FILENAME ":" FNR ": " cause
        failed = 1
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        own = path[2]
        if (!(own in rank))
            complain("not in a layer")
    }
    /^#include "/ && split($2, header, "[\"/]") && rank[header[2]] > rank[own] {
        complain(own " may not use " header[2])
    }
    own == "arcade" && /^#include "(cli|editor|ui\/editor)\// { complain("guests must not reach that") }
    own != "arcade" && /^#include "arcade\// { complain("only the arcade may use the arcade") }
    /^#include <sqlite3\.h>/ && FILENAME != "src/arcade/store/database.c" {
        complain("only the database sees SQLite")
    }
    /^#include <(curses|term)\.h>/ && own != "term" { complain("only term sees curses") }
    /cJSON[_ .]/ && own !~ /^(json|format|saved|report|editor)$/ { complain(own " may not see cJSON") }
    END { exit failed }
' {} +

# A source file and its header are one module, and no modules may include each other in a circle.
grep -r '^#include "' src include --include='*.[ch]' |
    sed -E 's|^[a-z]+/(.*)\.[ch]:#include "(.*)\.h".*|\1 \2|' |
    while read -r user used; do
        [ ! -f "src/$user.c" ] || [ ! -f "src/$used.c" ] || echo "$user $used"
    done | tsort >/dev/null
