# shellcheck shell=bash
# Completes from the program's own --help, so it offers exactly what this version takes.

_katascope() {
  local program=$1 word=$2 previous=$3 verb=${COMP_WORDS[1]} choices='' files='' help flag
  if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]]; then
    if [[ $previous == -- ]]; then
      mapfile -t COMPREPLY < <(compgen -c -- "$word")
    fi
    return
  fi

  if ((COMP_CWORD == 1)); then
    choices="$("$program" --help | sed -n 's/^  katascope \([a-z]\+\) .*/\1/p') --help --version"
    files=talks
  else
    help=$("$program" "$verb" --help 2>/dev/null)
    [[ $previous != -* ]] || flag=$(grep -E -- "^  (-., )?$previous,? (--[a-z-]+ )?[^ ]" <<<"$help")
    if [[ $word == -* ]]; then
      choices=$(sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")
    elif [[ -n ${flag:-} ]]; then
      # A flag with a list of values offers those. Any other value is left to file names.
      choices=$(grep -oE '[a-z0-9-]+(\|[a-z0-9-]+)+' <<<"$flag" | head -n 1 | tr '|' ' ')
    elif ((COMP_CWORD == 2)) || [[ $previous == story ]]; then
      if [[ $help =~ KATA|NAME ]]; then
        choices=$("$program" --help | sed -n '/^KATA/,/^[^ K]/s/^  \([a-z]\+\) .*/\1/p')
      fi
      [[ $previous != story ]] || choices=$("$program" story | cut -d ' ' -f 1)
      [[ $previous == story || $help != *"$verb story"* ]] || choices+=" story"
      [[ $previous == story || $help != *FILE.kata* ]] || files=talks
    fi
  fi

  mapfile -t COMPREPLY < <(
    compgen -W "$choices" -- "$word" | sort -u
    [[ -z $files ]] || compgen -f -X '!*.kata' -- "$word"
    [[ $previous != story && $COMP_CWORD != 1 ]] || compgen -f -X '!*.story' -- "$word"
  )
}

complete -o default -o filenames -F _katascope katascope
