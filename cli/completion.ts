import type { Command, Option } from "commander";

// Each script asks `coach completion words` what may come next, so none goes out of date. With no answer, the shell
// offers file names. The last word goes with a colon in front, because some shells drop an empty argument.

/** What makes each shell complete `coach`. */
export const SCRIPTS = {
  bash: `_coach() {
  local IFS=$'\\n'
  COMPREPLY=($(coach completion words -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" ":\${COMP_WORDS[COMP_CWORD]}" 2>/dev/null))
}
complete -o default -F _coach coach`,
  zsh: `_coach() {
  local -a found
  found=(\${(f)"$(coach completion words -- "\${(@)words[2,CURRENT-1]}" ":$PREFIX" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
compdef _coach coach`,
  fish: `function __coach_words
  set -l typed (commandline -opc)
  set -l last (commandline -ct)
  set -l found (coach completion words -- $typed[2..] ":$last" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$last"; end
end
complete -c coach -f -a '(__coach_words)'`,
  powershell: `Register-ArgumentCompleter -Native -CommandName coach -ScriptBlock {
  param($word, $line, $cursor)
  $typed = @($line.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  coach completion words '--' @typed ":$word" 2>$null
}`,
};

/** The subcommands, flags or values that may follow some words and that start as the next one does. */
export function completions(program: Command, typed: string[], start: string): string[] {
  let command = program;
  let operands = 0;
  let flag: Option | undefined;
  for (const word of typed) {
    const child = !flag && operands === 0 && command.commands.find((each) => each.name() === word);
    if (child) command = child;
    else if (!flag && !word.startsWith("-")) operands++;
    flag = command.options.find(({ long, short, required }) => required && (word === long || word === short));
  }
  return (flag ? (flag.argChoices ?? []) : candidates(command, operands, start)).filter((word) =>
    word.startsWith(start),
  );
}

function candidates(command: Command, operands: number, start: string): string[] {
  const help = command.createHelp();
  if (start.startsWith("-")) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  const subcommands = operands === 0 ? help.visibleCommands(command).map((each) => each.name()) : [];
  const argument = command.registeredArguments[operands];
  // Any answer keeps the shell from offering files, which `coach import` mostly wants.
  if (argument && !argument.argChoices && start === "" && argument.required) return [];
  return [...subcommands, ...(argument?.argChoices ?? [])];
}
