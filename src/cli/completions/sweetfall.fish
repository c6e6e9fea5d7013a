# fish completion for sweetfall. Commands, options and their values come from --help, and pack ids
# from `list`, so it cannot fall out of date.

function __sweetfall_candidates
    set -l words (commandline -opc)
    set -l command (string match -r '^[a-z]+$' -- "$words[2]")
    set -l help (sweetfall $command --help 2>/dev/null)
    set -l option (string match -r '^--[a-z-]+$' -- $words[-1])
    set -l values (string replace -rf "^  (?:-., )?$option ([a-zA-Z|]+).*" '$1' -- $help)

    if test -n "$option" -a -n "$values"
        string split '|' $values | string match -re '[a-z]'
    else if string match -q -- '-*' (commandline -ct)
        string replace -rf '^  (?:-., )?(--[\[\]a-z-]+)(?: \S+)? *(.*)' '$1\t$2' -- $help |
            string replace -r '^--\[no-\](.*)' -- '--$1\n--no-$1'
    else if test -z "$command"
        string replace -rf '^  ([a-z]+)  +(.*)' '$1\t$2' -- $help
    else if string match -q '*ELEMENT*' -- $help
        sweetfall elements | tail -n +2 | string replace -r ' +\S+ +' '\t'
    else if string match -q '*PACK*' -- $help
        sweetfall list 2>/dev/null | tail -n +2 | string replace -r ' .*' ''
    end
end

complete -c sweetfall -n __fish_use_subcommand -f
complete -c sweetfall -a '(__sweetfall_candidates)'
