import type { Command } from "commander";
import { wordActions } from "../../shared/actions/settings/words.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { oneLine, shorten } from "../../shared/base/text/words.ts";
import { readSentLog } from "../../shared/privacy/log/sent-log.ts";
import type { WordChoice } from "../../shared/privacy/word-choices.ts";
import { lookUp } from "../../shared/tools/look-up.ts";
import { defineChange } from "../change.ts";
import { addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

const chooser = (name: string, choice: WordChoice, summary: string, outcome: string) =>
  defineChange({
    command: `${name} <words...>`,
    summary,
    example: 'Biscuit "Mill Lane"',
    action: wordActions.choose_words,
    flags: { choice: false },
    args: () => ({ choice }),
    print: ({ words }) => print(`${outcome}: ${words.join(", ")}`),
  });

export default function addPrivacyCommands(program: Command): void {
  const privacy = program.command("privacy").addHelpText("after", "\nExample:\n  coach privacy log");

  addSubcommand(privacy, "log", "Show what was sent to a model or an MCP client, when and to whom", "--last 3 --full")
    .option("--last <count>", "how many of the latest entries", "20")
    .option("--full", "print every word, system prompts and tool definitions included")
    .option("--json", "print JSON, in full")
    .action(showLog);

  const pseudonyms = 'adult-1 "[person]-0a1b2c3d" h_5d41402abc';
  addSubcommand(privacy, "lookup <pseudonyms...>", "Show what pseudonyms and references stand for", pseudonyms)
    .option("--json", "print JSON")
    .action(showNames);

  addSubcommand(privacy, "words", "List the words that you hid from models, and those that you freed")
    .option("--json", "print JSON")
    .action(showWords);

  chooser("hide", "hidden", "Hide words from every model", "Hidden from models")(privacy);
  chooser("free", "freed", "Let models read words that look private", "Models may now read")(privacy);
  chooser("reset", "default", "Take words off both lists", "On neither list")(privacy);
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
  if (!/^[1-9]\d{0,8}$/.test(last)) throw userError("bad_arguments.privacy_log_last", { typed: last });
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
  const found = await withServices((services) => lookUp(services, pseudonyms));
  const meaningOf = ({ name, transaction: row }: (typeof found)[number]) =>
    row ? `${name} ${row.date} ${row.amount} ${row.currency} ${row.description} (${row.account})` : (name ?? "-");
  if (json) printJson(found);
  else
    printTable(found, [
      ["Pseudonym", ({ ref }) => ref],
      ["Stands for", meaningOf],
    ]);
  const unknown = found.filter(({ name }) => name === null).map(({ ref }) => ref);
  if (unknown.length === 0) return;
  throw userError("unknown_pseudonym.looked_up", { names: unknown.join(", ") });
}
