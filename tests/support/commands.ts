import { buildProgram } from "../../cli/program.ts";

/** Every command that `--help` lists, with all its flags, parents first. */
export async function allCommands(given = buildProgram(), path = "coach") {
  const command = await given;
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text), getOutHelpWidth: () => 1000 }).outputHelp();
  const examples = (help.split(/\nExamples?:\n/)[1] ?? "").split("\n").flatMap((line) => line.trim() || []);
  const found = [{ path, command, examples }];
  for (const child of command.createHelp().visibleCommands(command)) {
    if (command.commands.includes(child)) found.push(...(await allCommands(child, `${path} ${child.name()}`)));
  }
  return found;
}

/** The words after `coach` in a line of shell, or null if the line does not run it. */
export function coachWordsOf(line) {
  const words = line.match(/(?:'[^']*'|"[^"]*"|[^\s'"])+/g) ?? [];
  const start = words.findIndex((word, at) => word === "coach" && /^(\||&&|--|\w+=.*|)$/.test(words[at - 1] ?? ""));
  const rest = words.slice(start + 1);
  const end = rest.findIndex((word) => /^(#|\||&&|[<>])/.test(word));
  return start < 0
    ? null
    : (end < 0 ? rest : rest.slice(0, end)).map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}

/** Why the command line would be refused, or null. Nothing is run. */
export async function refusalOf(words) {
  const program = await buildProgram(words[0] ?? "--help");
  const disarm = (command) => {
    command.exitOverride().configureOutput({ writeErr() {}, writeOut() {} });
    command.hook("preAction", () => Promise.reject(Object.assign(new Error("accepted"), { exitCode: 0 })));
    command.commands.forEach(disarm);
  };
  disarm(program);
  return program.parseAsync(words, { from: "user" }).then(
    () => null,
    (error) => (error.exitCode === 0 ? null : error.message),
  );
}
