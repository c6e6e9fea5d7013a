#!/usr/bin/env bash
# run.sh TARBALL: what a user does with a release. From the tarball, and from a clone where this is
# a git checkout: build, install, delete the source, play, read the manual, complete, uninstall.
set -euo pipefail
scratch=$(mktemp -d)
terminal() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$scratch"' EXIT
export XDG_STATE_HOME=$scratch/state LANG=C.UTF-8

fail() {
    echo "release: $*" >&2
    exit 1
}

expect() {
    [[ $1 == *"$2"* ]] || fail "no \"$2\" in: $1"
}

await() {
    for _ in $(seq 200); do
        [[ $(terminal capture-pane -p 2>/dev/null) != *"$1"* ]] || return 0
        sleep 0.1
    done
    fail "the screen never showed \"$1\": $(terminal capture-pane -p)"
}

plays() {
    terminal new-session -d -x 80 -y 24 "$(command -v sweetfall)"
    await 'How to play'
    terminal send-keys Enter
    await MOVES
    terminal kill-session
}

completes() {
    local share=$1
    # shellcheck disable=SC2016 # for the inner shell
    local ask='. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
               _sweetfall sweetfall "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"'
    local script=$share/bash-completion/completions/sweetfall
    expect "$(bash -c "$ask" "$script" sweetfall s)" 'sim solve schema'
    expect "$(bash -c "$ask" "$script" sweetfall sim --bot '')" 'random casual greedy search'
    expect "$(bash -c "$ask" "$script" sweetfall play --race '')" bot # which its details name too
    expect "$(bash -c "$ask" "$script" sweetfall play --no-c)" '--no-color'
    expect "$(bash -c "$ask" "$script" sweetfall play orchard --level fir)" 'first-pick'

    script=$share/fish/vendor_completions.d/sweetfall.fish
    expect "$(fish -Nc "source $script; complete -C 'sweetfall sol'")" solve
    expect "$(fish -Nc "source $script; complete -C 'sweetfall sim --bot gr'")" greedy
    expect "$(fish -Nc "source $script; complete -C 'sweetfall play --no-c'")" --no-color
    expect "$(fish -Nc "source $script; complete -C 'sweetfall play orc'")" orchard

    terminal new-session -d -x 100 -y 24 "PATH=$(printf %q "$PATH") zsh -f"
    terminal send-keys "fpath+=$share/zsh/site-functions; autoload compinit; compinit -u -d $scratch/zcompdump" Enter \
        'sweetfall pl' Tab 'orc' Tab '--bo' Tab 'gr' Tab
    await 'sweetfall play orchard --bot greedy'
    terminal kill-session
}

completes_arcade() {
    local share=$1
    sweetfall-arcade --dir arcade --player "O'Neil" scores >/dev/null
    # shellcheck disable=SC2016 # for the inner shell
    local ask='. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
               _sweetfall_arcade "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"'
    local script=$share/bash-completion/completions/sweetfall-arcade
    expect "$(bash -c "$ask" "$script" sweetfall-arcade --ba)" '--ban --backup'
    expect "$(bash -c "$ask" "$script" sweetfall-arcade --dir arcade --ban O)" "O\\'Neil"
    expect "$(bash -c "$ask" "$script" sweetfall-arcade --dir arcade --limit tu)" turn-seconds=
    expect "$(bash -c "$ask" "$script-setup" sweetfall-arcade-setup --un)" --undo

    script=$share/fish/vendor_completions.d/sweetfall-arcade.fish
    expect "$(fish -Nc "source $script; complete -C 'sweetfall-arcade --dir arcade --ban O'")" Neil
    expect "$(fish -Nc "source $script; complete -C 'sweetfall-arcade --dir arcade --limit tu'")" turn-seconds=
    expect "$(fish -Nc "source $script; complete -C 'sweetfall-arcade-setup --un'")" --undo

    terminal new-session -d -x 100 -y 24 "PATH=$(printf %q "$PATH") zsh -f"
    terminal send-keys "cd $PWD; fpath+=$share/zsh/site-functions; autoload compinit; compinit -u -d $scratch/zcompdump" Enter \
        'sweetfall-arcade --dir arcade --ren' Tab O Tab
    await "--rename O\\'Neil"
    terminal kill-session
}

# try SOURCE
try() {
    local prefix=$scratch/prefix
    make -C "$1" install install-arcade PREFIX="$prefix" BUILD=build
    cp "$1/Makefile" "$scratch/Makefile"
    rm -rf "$1"
    (
        cd "$scratch"
        PATH=$prefix/bin:$PATH
        plays
        expect "$(man sweetfall)" 'SWEETFALL(6)'
        expect "$(man sweetfall-tools)" 'SWEETFALL-TOOLS(6)'
        expect "$(man sweetfall-levels)" 'SWEETFALL-LEVELS(5)'
        sweetfall check --strict "$prefix/share/doc/sweetfall/example.json" >/dev/null
        expect "$("$prefix/share/doc/sweetfall/example-bot.py" --games 1 \
            "$prefix/share/doc/sweetfall/example.json")" ' of 1'
        sweetfall schema | cmp - "$prefix/share/sweetfall/pack.schema.json"
        completes "$prefix/share"
        expect "$(man sweetfall-arcade)" 'SWEETFALL-ARCADE(8)'
        expect "$(sweetfall-arcade --dir arcade scores)" 'No scores yet'
        completes_arcade "$prefix/share"
        make uninstall uninstall-arcade PREFIX="$prefix" 2>/dev/null
    )
    [ -z "$(find "$prefix" ! -type d -o -name '*sweetfall*')" ] || fail "uninstall left files"
    rm -rf "$prefix" "$XDG_STATE_HOME"
}

mkdir "$scratch/unpacked"
tar -xzf "$1" -C "$scratch/unpacked" --strip-components=1
try "$scratch/unpacked"
echo "the tarball installs, plays and uninstalls"

if [ -e .git ]; then
    git clone -q "file://$PWD" "$scratch/clone"
    try "$scratch/clone"
    echo "a clone installs, plays and uninstalls"
fi
