import type { Command } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { oneLine, shorten } from "../../shared/base/text/words.ts";
import type { readSentLog } from "../../shared/privacy/log/sent-log.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

const WORD_COMMANDS = [
  { name: "hide", choice: "hidden", description: "Hide words from every model", outcome: "Hidden from models" },
  {
    name: "free",
    choice: "freed",
    description: "Let models read words that look private",
    outcome: "Models may now read",
  },
  { name: "reset", choice: "default", description: "Take words off both lists", outcome: "On neither list" },
] as const;

export default function addPrivacyCommands(program: Command): void {
  const privacy = program.command("privacy").addHelpText("after", "\nExample:\n  coach privacy log");

  privacy
    .command("log")
    .description("Show what was sent to a model or an MCP client, when and to whom")
    .option("--last <count>", "how many of the latest entries", "20")
    .option("--full", "print every word, system prompts and tool definitions included")
    .option("--json", "print JSON, in full")
    .addHelpText("after", "\nExample:\n  coach privacy log --last 3 --full")
    .action(showLog);

  privacy
    .command("lookup")
    .description("Show what pseudonyms and references stand for")
    .argument("<pseudonyms...>")
    .option("--json", "print JSON")
    .addHelpText("after", '\nExample:\n  coach privacy lookup adult-1 "[person]-0a1b2c3d" h_5d41402abc')
    .action(showNames);

  privacy
    .command("words")
    .description("List the words that you hid from models, and those that you freed")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach privacy words")
    .action(showWords);

  for (const { name, choice, description, outcome } of WORD_COMMANDS) {
    privacy
      .command(name)
      .description(description)
      .argument("<words...>", "put a phrase in quotes")
      .addHelpText("after", `\nExample:\n  coach privacy ${name} Biscuit "Mill Lane"`)
      .action(async (words: string[]) => {
        const { chooseWords } = await import("../../shared/privacy/word-choices.ts");
        await withServices(({ db }) => chooseWords(db, words, choice));
        print(`${outcome}: ${words.join(", ")}`);
      });
  }
}

async function showWords({ json }: { json?: boolean }): Promise<void> {
  const { words } = (await withServices((services) => services.view())).ledger;
  if (json) return printJson(words);
  const rows = Object.entries(words).flatMap(([list, all]) => all.map((word) => ({ list, word })));
  if (rows.length === 0) return print("You have hidden and freed no word. Add one: coach privacy hide WORD");
  printTable(rows, [
    ["Word", ({ word }) => word],
    ["Is", ({ list }) => list],
  ]);
}

async function showLog({ last, full, json }: { last: string; full?: boolean; json?: boolean }): Promise<void> {
  if (!/^[1-9]\d{0,8}$/.test(last)) {
    throw new UserError("bad_arguments", `--last takes a whole number from 1, such as 50, and not "${last}".`);
  }
  const { readSentLog } = await import("../../shared/privacy/log/sent-log.ts");
  const log = await withServices((services) => readSentLog(services, Number(last)));
  if (json) return printJson(log);
  if (log.entries.length === 0) return print("Nothing has been sent to a model or an MCP client.");
  if (full) return printInFull(log);
  printTable(log.entries, [
    ["When (UTC)", ({ at }) => at.slice(0, 19).replace("T", " ")],
    ["To", ({ recipient }) => recipient],
    ["By", ({ channel }) => channel],
    ["What", ({ subject, kind }) => `${subject} ${kind}`],
    ["Characters", ({ text }) => text.length.toLocaleString(), "right"],
    ["Begins", ({ text }) => shorten(oneLine(text), 40)],
  ]);
  remark("\nAdd --full to read every word, and --last for more entries.");
}

function printInFull({ entries, framings }: Awaited<ReturnType<typeof readSentLog>>): void {
  for (const [hash, framing] of Object.entries(framings)) {
    print(`--- System prompt and tools ${hash}\n${JSON.stringify(framing)}\n`);
  }
  for (const { at, recipient, channel, subject, kind, framing, text } of entries) {
    const framed = framing ? `, with system prompt and tools ${framing}` : "";
    print(`--- ${at} to ${recipient} by ${channel}: ${subject} ${kind}${framed}\n${text}\n`);
  }
}

async function showNames(pseudonyms: string[], { json }: { json?: boolean }): Promise<void> {
  const { lookUp } = await import("../../shared/tools/look-up.ts");
  const found = await withServices((services) => lookUp(services, pseudonyms));
  if (json) printJson(found);
  else {
    printTable(found, [
      ["Pseudonym", ({ ref }) => ref],
      [
        "Stands for",
        ({ name, transaction: row }) =>
          row ? `${name} ${row.date} ${row.amount} ${row.currency} ${row.description} (${row.account})` : (name ?? "-"),
      ],
    ]);
  }
  const unknown = found.filter(({ name }) => name === null).map(({ ref }) => ref);
  if (unknown.length === 0) return;
  throw new UserError(
    "unknown_pseudonym",
    `Nothing here is called ${unknown.join(", ")}. Copy each pseudonym whole, in quotes if it has brackets.`,
  );
}
