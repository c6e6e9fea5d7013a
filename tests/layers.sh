#!/bin/sh
# Fails if a file includes a header from a layer above its own, or a library that is not its own.
set -eu
find src include -name '*.[ch]' -exec awk '
    BEGIN {
        count = split("base board game modes bot json format saved report editor play view term ui cli", layers)
        for (i = 1; i <= count; i++)
            rank[layers[i]] = i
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
    /^#include <(curses|term)\.h>/ && own != "term" { complain("only term sees curses") }
    /cJSON[_ .]/ && own !~ /^(json|format|saved|report|editor)$/ { complain(own " may not see cJSON") }
    END { exit failed }
' {} +
