import type { Command } from "commander";

type Actions = typeof import("./questions-actions.ts");

const loadActions = (): Promise<Actions> => import("./questions-actions.ts");

export default function addQuestionCommands(program: Command): void {
  const questions = program.command("questions").addHelpText("after", "\nExample:\n  coach questions generate");
  const add = (usage: string, description: string, example: string) =>
    questions
      .command(usage)
      .description(description)
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach questions ${example}`);
  const addWriter = (usage: string, description: string, example: string) =>
    add(usage, description, example).option("--source <name>", "who makes the change, for the history", "cli");

  add("list", "List the questions, the open ones first", "list --open")
    .option("--open", "leave out the answered and the dismissed")
    .action(async (options) => (await loadActions()).list(options));
  addWriter(
    "answer <id> <text...>",
    "Record an answer; no other file changes",
    'answer q-large-3fa81c02 "The new boiler"',
  ).action(async (id, words, options) => (await loadActions()).answer(id, words.join(" "), options));
  addWriter("dismiss <id>", "Close a question without an answer", 'dismiss q-large-3fa81c02 --reason "Too long ago"')
    .option("--reason <text>", "why, kept in its note")
    .action(async (id, options) => (await loadActions()).dismiss(id, options));
  addWriter("reopen <id>", "Open an answered or dismissed question again", "reopen q-large-3fa81c02").action(
    async (id, options) => (await loadActions()).reopen(id, options),
  );
  addWriter(
    "add <question...>",
    "Add a question of your own",
    'add "Is the rate fixed?" --target liabilities/house.yaml:rate.type',
  )
    .option("--topic <topic>", "its heading in the view")
    .option("--target <file:field>", "where the answer belongs")
    .option("--stake <amount>", "the money that hangs on the answer")
    .option("--evidence <key=value...>", "facts that go with it")
    .action(async (words, options) => (await loadActions()).add(words.join(" "), options));
  addWriter("generate", "Add the questions that the data and the memory raise", "generate --dry-run")
    .option("--dry-run", "show them and change nothing")
    .action(async (options) => (await loadActions()).generate(options));
  addWriter(
    "regenerate-view",
    "Write open-questions.md again, saving a copy that you edited",
    "regenerate-view",
  ).action(async (options) => (await loadActions()).regenerate(options));
}
