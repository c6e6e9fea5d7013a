# fish completion for sweetfall-arcade and its setup. Options and words come from --help, and
# nicknames and limits from the arcade itself, so it cannot fall out of date.

function __sweetfall_arcade_candidates
    set -l words (commandline -opc)
    set -l folder
    if set -l place (contains -i -- --dir $words[1..-2])
        set folder --dir $words[(math $place + 1)]
    end

    switch $words[-1]
        case --ban --unban --rename --player watch
            $words[1] $folder --players 2>/dev/null | cut -f1
        case --limit
            $words[1] $folder --limits 2>/dev/null | string replace -r ' +\d+ +' '=\t'
        case --dir --root --program
            __fish_complete_path (commandline -ct)
        case --host --user --port duel
        case scores
            string join \n ratings daily endless expeditions levels
        case '*'
            $words[1] --help | string replace -rf '^  ([a-z-]+)(?: \S+)*  +(.*)' '$1\t$2'
    end
end

complete -c sweetfall-arcade -c sweetfall-arcade-setup -f -a '(__sweetfall_arcade_candidates)'
