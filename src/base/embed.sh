#!/bin/sh
# embed.sh TABLE FILE...: prints C that holds each file, for base/embedded.h.
# It runs nothing that the build made, so that the program cross-compiles.
set -eu
table=$1
shift

echo '#include "base/embedded.h"'
n=0
for file; do
    echo "static const char ${table}_$((n += 1))[] ="
    od -An -v -to1 "$file" | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
    echo '"";'
done

echo "const Embedded ${table}[] = {"
n=0
for file; do
    text=${table}_$((n += 1))
    echo "{\"$(basename "$file" .json)\", $text, sizeof $text - 1},"
done
echo '{0}};'
