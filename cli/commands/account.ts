import { type Command, Option } from "commander";
import { accountActions } from "../../shared/actions/accounts.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import { loadKnownAccounts } from "../../shared/ledger/importing/known-accounts.ts";
import { purposeOf } from "../../shared/ledger/store/accounts.ts";
import { defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";

const edit = accountActions.edit_account;
const SPENDABLE: Record<string, boolean | null> = { yes: true, no: false, auto: null };

const set = defineChange({
  command: "set <account>",
  summary: "Set an account's balance, owner, purpose, type, currency, signs or card days",
  example: "Checking --balance 1250.40 --on 2026-03-31",
  action: edit,
  flags: { name: false, closed: false, spendable: false },
  args({ account: _, json: __, ...settings }) {
    if (Object.keys(settings).length === 0) throw userError("bad_argument.account_nothing");
    return { spendable: SPENDABLE[settings.spendable as string] };
  },
  print({ account, balance, turned }, { owed, owner, purpose, type, currency, spendingSign, ...given }) {
    const shown = (minor: number) => formatMinor(minor, account.currency);
    const facts = [
      balance && owed && `${shown(0 - balance.amountMinor)} owed on ${balance.date}`,
      balance && !owed && `balance ${shown(balance.amountMinor)} on ${balance.date}`,
      owner && `owner ${account.owner ?? "none"}`,
      purpose && `purpose ${purpose}`,
      type && `type ${type}`,
      currency && `currency ${account.currency}`,
      spendingSign && `spending ${spendingSign} in its files (${plural(turned, "transaction")} turned round)`,
      given.closingDay && `closing day ${given.closingDay}`,
      given.dueDay && `due day ${given.dueDay}`,
      given.spendable && `spendable ${given.spendable}`,
    ];
    print(`${account.name}: ${facts.filter(Boolean).join(", ")}.`);
  },
});

const rename = defineChange({
  command: "rename <account> <name>",
  summary: "Rename an account",
  example: 'Checking "Joint account"',
  action: { ...edit, input: edit.input.pick({ account: true, name: true }) },
  print: ({ account }, given) => print(`"${given.account}" is now called "${account.name}".`),
});

const merge = defineChange({
  command: "merge <from> <into>",
  summary: "Move one account into another, counting shared rows once",
  example: '"Old card" Card',
  action: accountActions.merge_accounts,
  print({ from, into, moved, duplicates }, { dryRun }) {
    const counts = `${plural(moved, "transaction")} moved, ${plural(duplicates, "duplicate")} counted once`;
    print(`${dryRun ? "Would merge" : "Merged"} "${from}" into "${into}": ${counts}.`);
  },
});

const closing = { ...edit, input: edit.input.pick({ account: true, closed: true, on: true }) };

const close = defineChange({
  command: "close <account>",
  summary: "Close an account as of a day, and keep its history",
  example: '"Old card" --on 2026-03-31',
  action: closing,
  flags: { closed: false },
  args: () => ({ closed: true }),
  print: ({ account }) =>
    print(`"${account.name}" is closed as of ${account.closedOn}. Its transactions stay in every report.`),
});

const reopen = defineChange({
  command: "reopen <account>",
  summary: "Reopen a closed account",
  example: '"Old card"',
  action: closing,
  flags: { closed: false, on: false },
  args: () => ({ closed: false }),
  print: ({ account }) => print(`"${account.name}" is open.`),
});

export default function addAccountCommands(program: Command): void {
  const account = addExamples(program.command("account"), "set Checking --owner joint");
  addSubcommand(account, "list", "List the accounts and their settings", "--json")
    .option("--json", "print JSON")
    .action(list);
  set(account).addOption(
    new Option("--spendable <answer>", "Whether safe-to-spend counts it").choices(Object.keys(SPENDABLE)),
  );
  for (const add of [rename, merge, close, reopen]) add(account);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const accounts = (await withServices(({ db }) => loadKnownAccounts(db))).map(({ records, ...account }) => ({
    ...account,
    purpose: purposeOf(account),
    imports: records.length,
  }));
  if (json) return printJson(accounts);
  if (accounts.length === 0) return print("There is no account yet. Start with: coach import FILE");
  printTable(accounts, [
    ["Account", ({ name }) => name],
    ["Type", ({ type }) => type],
    ["Currency", ({ currency }) => currency],
    ["Number", ({ number }) => (number ? `…${number.slice(-4)}` : "-")],
    ["Owner", ({ owner }) => owner ?? "-"],
    ["Purpose", ({ purpose }) => purpose],
    ["Imports", ({ imports }) => String(imports), "right"],
    ["Closed", ({ closedOn }) => closedOn ?? "-"],
  ]);
}
