import { reply } from "@blocker/terminal";
import type { Command } from "commander";
import type { Shell } from "../commands/completion.ts";

/** Each passes the words up to the cursor to `__complete`, and offers file names when that gives nothing. */
const SCRIPTS: Record<Shell, string> = {
  bash: `# In ~/.bashrc: eval "$(blocker completion bash)"
_blocker() {
  local word summary
  COMPREPLY=()
  while IFS=$'\\t' read -r word summary; do
    COMPREPLY+=("$word")
  done < <(blocker __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _blocker blocker`,

  zsh: `# In ~/.zshrc, after compinit: eval "$(blocker completion zsh)"
_blocker() {
  local -a found
  found=(\${(f)"$(blocker __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  found=("\${(@)found/$'\\t'/:}")
  if (( $#found )); then _describe blocker found; else _files; fi
}
compdef _blocker blocker`,

  fish: `# In config.fish: blocker completion fish | source
function __blocker_complete
  set -l words (commandline -opc)
  set -l current (commandline -ct)
  set -l found (blocker __complete -- $words[2..] "$current" 2>/dev/null)
  if set -q found[1]
    printf '%s\\n' $found
  else
    __fish_complete_path "$current"
  end
end
complete -c blocker -f -a '(__blocker_complete)'`,
};

export function printScript(command: Command, shell: Shell): Promise<void> {
  return reply(command, { shell, script: SCRIPTS[shell] }, () => SCRIPTS[shell]);
}
