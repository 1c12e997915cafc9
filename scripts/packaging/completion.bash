# shellcheck shell=bash
# Bash completion for kingfall. It reads the program's own --help, so it is never out of date.

_kingfall_commands() {
    "$1" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z][^ ]*\).*/\1/p'
}

# What may follow the word $2, by the command's help $1. Nothing means a file's name.
_kingfall_values() {
    if [[ $2 == --algo ]]; then
        sed -n '/^Algorithms:/,/^$/s/^  \([a-z][^ ]*\).*/\1/p' <<<"$1"
    else
        awk -v flag="$2" '$1 == flag && $2 ~ /^[a-z0-9|-]+$/ && $2 ~ /\|/ {
            gsub(/\|/, " ", $2); print $2 }' <<<"$1"
    fi
}

_kingfall() {
    local program=${1/#\~/$HOME} typed=$2 previous=$3 help words
    if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
        words="$(_kingfall_commands "$program") --help --version"
    else
        help=$("$program" help "${COMP_WORDS[1]}" 2>/dev/null)
        if [[ $typed == -* ]]; then
            words="$(sed -n 's/^  \(--[^ ]*\).*/\1/p' <<<"$help") --help"
        else
            words=$(_kingfall_values "$help" "$previous")
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -o default -F _kingfall kingfall
