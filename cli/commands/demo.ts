import type { Command } from "commander";
import { installDemo } from "../../memory-sync/demo.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import { type DemoCountry, MAX_DEMO_ROWS, parseDemoCountry } from "../../shared/ledger/demo/options.ts";
import { print, printJson, printTable } from "../output.ts";
import { currentHome } from "../services.ts";

interface Options {
  country?: DemoCountry;
  seed?: number;
  rows?: number;
  json?: boolean;
}

export default function addDemoCommands(program: Command): void {
  program
    .command("demo")
    .option("--country <code>", "FR or US (default: FR on a French system, else US)", parseDemoCountry)
    .option("--seed <number>", "another draw of the same household (default: 1)", wholeNumber("--seed", 0, 2 ** 32 - 1))
    .option("--rows <count>", "exactly so many transactions", wholeNumber("--rows", 1, MAX_DEMO_ROWS))
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  COACH_HOME=~/coach-demo coach demo --country FR")
    .action(makeDemo);
}

async function makeDemo({ json, ...request }: Options): Promise<void> {
  const home = await currentHome();
  const { country, currency, seed, period, rows, ...demo } = await installDemo(home, request);
  const accounts = demo.accounts.map(({ details: { name, type, owner }, balanceMinor }) => ({
    name,
    type,
    owner,
    balanceMinor,
  }));
  if (json) return printJson({ home: home.root, country, currency, seed, ...period, rows: rows.length, accounts });

  print(`An invented ${country} household is in ${home.root}.`);
  print(`${plural(rows.length, "transaction")}, from ${period.from} to ${period.to}.\n`);
  printTable(accounts, [
    ["Account", ({ name }) => name],
    ["Type", ({ type }) => type],
    ["Owner", ({ owner }) => owner ?? "-"],
    ["Balance", ({ balanceMinor }) => formatMinor(balanceMinor, currency), "right"],
  ]);
  print("\nTry: coach tool spending_by_category\nFor your own bank files, set COACH_HOME to another folder.");
}

function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw userError("bad_number.demo", { flag, text, min, max });
  };
}
