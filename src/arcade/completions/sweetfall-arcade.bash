# bash completion for sweetfall-arcade and its setup. Options and words come from --help, and
# nicknames and limits from the arcade itself, so it cannot fall out of date.

_sweetfall_arcade() {
    local program=$1 word=$2 previous=$3 words='' each i
    local -a folder=()
    for ((i = 1; i < COMP_CWORD - 1; i++)); do
        [[ ${COMP_WORDS[i]} == --dir ]] && folder=(--dir "${COMP_WORDS[i + 1]}")
    done

    case $previous in
    --ban | --unban | --rename | --player | watch)
        words=$("$program" "${folder[@]}" --players 2>/dev/null | cut -f1)
        ;;
    --limit)
        words=$("$program" "${folder[@]}" --limits 2>/dev/null | sed 's/ .*/=/')
        compopt -o nospace 2>/dev/null
        ;;
    --dir | --root | --program) compopt -o default 2>/dev/null ;;
    --host | --user | --port | duel) ;;
    scores) words=$'ratings\ndaily\nendless\nexpeditions\nlevels' ;;
    *) words=$("$program" --help | sed -nE 's/^  ([a-z-]+) .*/\1/p') ;;
    esac

    # Not compgen -W, which would expand a stranger's nickname.
    COMPREPLY=()
    while IFS= read -r each; do
        [[ -n $each && $each == "$word"* ]] && COMPREPLY+=("$(printf %q "$each")")
    done <<<"$words"
}

complete -F _sweetfall_arcade sweetfall-arcade sweetfall-arcade-setup
