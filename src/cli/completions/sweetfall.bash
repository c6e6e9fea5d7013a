# bash completion for sweetfall. Commands, options and their values come from --help, and pack and
# level ids from `list`, so it cannot fall out of date.

_sweetfall_ids() {
    "$1" list ${2:+"$2"} 2>/dev/null </dev/null | awk 'NR > 1 { print $1 }'
}

_sweetfall() {
    local program=$1 word=$2 previous=$3 command='' help words each pack=''
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)

    if [[ $previous == --level ]]; then
        for each in "${COMP_WORDS[@]:2}"; do
            [[ -z $pack && -n $each && -n $(_sweetfall_ids "$program" "$each") ]] && pack=$each
        done
        words=${pack:+$(_sweetfall_ids "$program" "$pack")}
    elif [[ $previous =~ ^--[a-z-]+$ && $help =~ $'\n  '(-.,\ )?$previous\ ([a-zA-Z|]+) ]]; then
        words=$(tr '|' '\n' <<<"${BASH_REMATCH[2]}" | grep '[a-z]')
    elif [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (-., )?(--[][a-z-]+).*/\2/p' <<<"$help" |
            sed -E 's/--\[no-\](.*)/--\1 --no-\1/' | tr ' ' '\n')
    elif [[ -z $command ]]; then
        words=$(sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help")
    elif [[ $help == *ELEMENT* ]]; then
        words=$("$program" elements | awk 'NR > 1 { print $1 }')
    elif [[ $help == *PACK* ]]; then
        words=$(_sweetfall_ids "$program")
        compopt -o filenames 2>/dev/null
        words+=$'\n'$(compgen -f -X '!*.json' -- "$word" && compgen -d -- "$word")
    fi

    # Not compgen -W, which would expand what a pack's author wrote in an id.
    COMPREPLY=()
    while IFS= read -r each; do
        [[ -n $each && $each == "$word"* ]] && COMPREPLY+=("$each")
    done <<<"$words"
}

complete -o default -F _sweetfall sweetfall
