#!/bin/sh
# run.sh PROGRAM...: runs cmocka programs from the top of the project, showing only what failed.
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# No test may find the user's packs or touch the user's saves.
export XDG_STATE_HOME="$scratch/state" XDG_DATA_HOME="$scratch/data" XDG_DATA_DIRS="$scratch/none"
export TMPDIR="$scratch"
unset NO_COLOR

passed=0
failed=0
for program; do
    "$program" >"$scratch/log" 2>&1 </dev/null
    status=$?
    good=$(grep -ac '^\[       OK \]' "$scratch/log")
    bad=$(($(grep -ac '^\[ RUN      \]' "$scratch/log") - good))
    if [ $status -ne 0 ] || [ "$good" -eq 0 ]; then
        grep -av '^\[ RUN      \]\|^\[       OK \]' "$scratch/log"
        [ $bad -gt 0 ] || bad=1
    fi
    printf '%-52s %3d ok%s\n' "${program##*/tests/}" "$good" "$([ $bad -eq 0 ] || echo ", $bad FAILED")"
    passed=$((passed + good))
    failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ $failed -eq 0 ] && [ $passed -gt 0 ]
