#!/bin/sh
# run.sh FOLDER SECONDS TARGET...: runs fuzz targets that were built in FOLDER, one after another.
# Each keeps what it learns in FOLDER/corpus, and leaves an input that fails in FOLDER/faults; give
# that file to FOLDER/fuzz_TARGET to see it again. With 0 for SECONDS each makes a fixed number of
# runs from a fixed seed and an empty corpus, which are the same runs every time.
set -eu
folder=$1 seconds=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR="$scratch" XDG_DATA_HOME="$scratch/data"
export ASAN_OPTIONS="quarantine_size_mb=32:${ASAN_OPTIONS-}"

# Each line of standard input becomes a seed.
add_lines() { split -l 1 -a 4 - "$seeds/$1"; }

# Files in different folders may have one name.
add_files() { for file; do cp "$file" "$seeds/$(echo "$file" | tr / -)"; done; }

# A large input is slow to try, so a shipped pack gives a small one for each of its levels.
seed_pack() {
    jq -c '.levels[] as $level | .levels = [$level]' levels/*.json tests/fuzz/*.json |
        add_lines packs
    jq -c '.levels[]' tests/format/sample.json levels/example/*.json | add_lines levels
    jq -c .level tests/fixtures/golden/*.json | add_lines golden
    cp tests/format/sample.json "$seeds"
}
seed_draft() { seed_pack; }
seed_theme() { cp src/view/themes/*.json "$seeds"; }
seed_record() { add_files tests/fixtures/golden/*.json tests/fixtures/format-*/*/[bdg]*/*.json; }
seed_saves() { seed_record && add_files tests/fixtures/format-*/*/*.json; }
seed_journal() { add_files tests/fixtures/format-*/*/drafts/*; }
seed_code() { add_lines codes <tests/fixtures/format-2-release/codes.txt; }
seed_expedition() {
    jq -c '.expedition.charms as $charms | range(0; $charms | length; 3) as $first |
        .levels = [.levels[$first % (.levels | length)]] | del(.world) |
        .expedition |= {stages: [{}, {times: {targetScore: 2}}], perils: .perils[:1], ranks: .ranks[:1],
            charms: ($charms[$first:$first + 3] | map(del(.needs)) | .[1:][].needs = [.[0].name])}' levels/expedition/*.json |
        add_lines packs
    add_files tests/fixtures/format-*/*/expeditions/*.json tests/fixtures/format-*/*/expeditions/ended/*
}
seed_arcade() {
    printf '%s\n' 'duel Green tea' "watch O'Neil" scores 'Zoë 菓' '2001:db8::1 1 ::1 22' \
        'publickey ssh-ed25519 AAAA' games.example.org:2222 'play D3100-1VR2Y-4M7C' | add_lines words
}
seed_keys() {
    printf '\033%b\n' '[1;2A' OP '[<0;12;5M' '[M !!' '[2;5R' '[0n' ']11;rgb:0/0/0\a' \
        '[200~Zoë\tx\033[201~' | add_lines keys
}
seed_moves() {
    for record in tests/fixtures/golden/*.json; do
        jq -r '.moves[]' "$record" >"$seeds/${record##*/}"
    done
}

{
    cat tests/fuzz/words.dict
    find man src/view/themes tests/fixtures tests/fuzz -name '*.json' -exec grep -oh '"[A-Za-z0-9]\{2,20\}"' {} + |
        LC_ALL=C sort -u
} >"$scratch/dict"

for target; do
    seeds=$scratch/seeds/$target corpus=$folder/corpus/$target
    length=-max_total_time=$seconds
    [ "$seconds" -gt 0 ] || corpus=$scratch/corpus/$target length="-seed=1 -runs=1000 -reload=0"
    mkdir -p "$seeds" "$corpus" "$folder/faults"
    "seed_$target"
    # Leaks are looked for at the end, not after each run: setenv makes every run look like one.
    # shellcheck disable=SC2086 # $length is a list
    "$folder/fuzz_$target" $length -max_len=8192 -timeout=10 -malloc_limit_mb=256 \
        -entropic=0 -detect_leaks=0 \
        -dict="$scratch/dict" -artifact_prefix="$folder/faults/$target-" \
        "$corpus" "$seeds" >"$folder/$target.log" 2>&1 || {
        grep -av '^#[0-9]\|^INFO\|NEW_FUNC' "$folder/$target.log"
        exit 1
    }
    echo "$target: $(grep -a '^Done' "$folder/$target.log"), $(
        grep -a 'DONE' "$folder/$target.log" | grep -o 'cov: [0-9]* ft: [0-9]*')"
done
