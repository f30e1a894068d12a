import { type Command, Option } from "commander";
import { dayUpTo } from "../../shared/base/dates/dates.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { parseCurrency } from "../../shared/base/money/currency.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { AccountEdit } from "../../shared/ledger/store/edit-account.ts";
import type { Account } from "../../shared/ledger/store/ledger.ts";
import { print, printJson, printTable } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";

interface SetFlags extends Pick<AccountEdit, "type" | "purpose" | "currency" | "spendingSign"> {
  balance?: string;
  owed?: string;
  on?: string;
  owner?: string;
  closingDay?: string;
  dueDay?: string;
  spendable?: keyof typeof SPENDABLE;
}

const TYPES = ["checking", "savings", "credit", "loan", "wallet", "investment", "cash"];
const SPENDABLE = { yes: true, no: false, auto: null };

export default function addAccountCommands(program: Command): void {
  const account = program
    .command("account")
    .addHelpText("after", "\nExample:\n  coach account set Checking --owner joint");
  const add = (usage: string, description: string, example: string) =>
    account.command(usage).description(description).addHelpText("after", `\nExample:\n  coach account ${example}`);

  add("list", "List the accounts and their settings", "list").option("--json", "print JSON").action(list);
  add(
    "set <name>",
    "Set an account's balance, owner, purpose, type, currency, signs or card days",
    "set Checking --balance 1250.40 --on 2026-03-31",
  )
    .option("--balance <amount>", "what the account holds at the end of the day")
    .addOption(new Option("--owed <amount>", "what is owed on a card or loan").conflicts("balance"))
    .option("--on <date>", "the day of that balance (default: today)")
    .option("--owner <member>", "a member's id, joint or none")
    .addOption(
      new Option("--purpose <purpose>", "what it is for").choices(["main", "cards", "rental", "kids", "savings"]),
    )
    .addOption(new Option("--type <type>", "its type").choices(TYPES))
    .option("--currency <code>", "the currency that its amounts really are in; nothing is converted", parseCurrency)
    .addOption(
      new Option(
        "--spending-sign <sign>",
        "the sign of money going out in its files; rows read the other way are turned round",
      ).choices(["negative", "positive"]),
    )
    .option("--closing-day <day>", "the day of the month on which a card's statement closes, or auto")
    .option("--due-day <day>", "the day of the month on which it is paid, or auto")
    .addOption(new Option("--spendable <answer>", "whether safe-to-spend counts it").choices(Object.keys(SPENDABLE)))
    .action(set);
  add("rename <name> <new-name>", "Rename an account", 'rename Checking "Joint account"').action(rename);
  add("merge <from> <into>", "Move one account into another, counting shared rows once", 'merge "Old card" Card')
    .option("--dry-run", "show the result and change nothing")
    .option("--json", "print JSON")
    .action(merge);
  add("close <name>", "Close an account and keep its history", 'close "Old card" --on 2026-03-31')
    .option("--on <date>", "its last day (default: today)")
    .action(close);
  add("reopen <name>", "Reopen a closed account", 'reopen "Old card"').action(reopen);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { loadKnownAccounts } = await import("../../shared/ledger/importing/known-accounts.ts");
  const { purposeOf } = await import("../../shared/ledger/store/accounts.ts");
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

async function set(name: string, flags: SetFlags): Promise<void> {
  const { balance, owed, on, owner, purpose, type, currency, spendingSign, closingDay, dueDay, spendable } = flags;
  const amount = balance ?? owed;
  if (on !== undefined && amount === undefined)
    throw new UserError("bad_argument", "--on dates a balance. Add --balance or --owed.");
  if (
    (amount ?? owner ?? purpose ?? type ?? currency ?? spendingSign ?? closingDay ?? dueDay ?? spendable) === undefined
  ) {
    const choices =
      "--balance, --owed, --owner, --purpose, --type, --currency, --spending-sign, --closing-day, --due-day or --spendable";
    throw new UserError("bad_argument", `Nothing to set. Add ${choices}.`);
  }
  const { parseDayOfMonth } = await import("../../shared/ledger/store/edit-account.ts");
  const changed = await edit(name, async (services) => ({
    type,
    currency,
    spendingSign,
    purpose,
    closingDay: closingDay === undefined ? closingDay : parseDayOfMonth(closingDay, "--closing-day"),
    dueDay: dueDay === undefined ? dueDay : parseDayOfMonth(dueDay, "--due-day"),
    spendable: spendable && SPENDABLE[spendable],
    owner: owner === undefined ? owner : await ownerOf(services, owner),
    balance: amount === undefined ? amount : { amount, isOwed: owed !== undefined, on: await dayOf(services, on) },
  }));
  const { account, balance: stated, turned } = changed;
  const facts = [
    stated && `${describeBalance(account, stated.amountMinor, owed !== undefined)} on ${stated.date}`,
    owner && `owner ${account.owner ?? "none"}`,
    purpose && `purpose ${purpose}`,
    type && `type ${type}`,
    currency && `currency ${currency}`,
    spendingSign && `spending ${spendingSign} in its files (${plural(turned, "transaction")} turned round)`,
    closingDay && `closing day ${closingDay}`,
    dueDay && `due day ${dueDay}`,
    spendable && `spendable ${spendable}`,
  ];
  print(`${account.name}: ${facts.filter(Boolean).join(", ")}.`);
}

async function rename(name: string, newName: string): Promise<void> {
  const { editAccount } = await import("../../shared/ledger/store/edit-account.ts");
  const { account } = await renaming(name, ({ db }) => editAccount(db, name, { name: newName }));
  print(`"${name}" is now called "${account.name}".`);
}

async function close(name: string, { on }: { on?: string }): Promise<void> {
  const { account } = await edit(name, async (services) => ({ closedOn: await dayOf(services, on) }));
  print(`"${account.name}" is closed as of ${account.closedOn}. Its transactions stay in every report.`);
}

async function reopen(name: string): Promise<void> {
  const { account } = await edit(name, async () => ({ closedOn: null }));
  print(`"${account.name}" is open.`);
}

async function merge(
  from: string,
  into: string,
  { dryRun, json }: { dryRun?: boolean; json?: boolean },
): Promise<void> {
  const { mergeAccounts } = await import("../../shared/ledger/store/merge-accounts.ts");
  const report = await renaming(from, ({ db }) => mergeAccounts(db, from, into, { dryRun }));
  if (json) return printJson(report);
  const counts = `${plural(report.moved, "transaction")} moved, ${plural(report.duplicates, "duplicate")} counted once`;
  print(`${dryRun ? "Would merge" : "Merged"} "${report.from}" into "${report.into}": ${counts}.`);
}

async function renaming<Result>(account: string, change: (services: LocalServices) => Promise<Result>) {
  const { withMemoryFollowing } = await import("../../shared/actions/records/follow-account.ts");
  return withServices((services) => withMemoryFollowing(services, { account, source: "cli" }, () => change(services)));
}

async function edit(name: string, editOf: (services: LocalServices) => Promise<AccountEdit>) {
  const { editAccount } = await import("../../shared/ledger/store/edit-account.ts");
  return withServices(async (services) => editAccount(services.db, name, await editOf(services)));
}

async function ownerOf({ sidecar }: LocalServices, text: string): Promise<string | null> {
  const { parseOwner } = await import("../../shared/ledger/store/edit-account.ts");
  const { parseMemory } = await import("../../shared/home/memory/memory.ts");
  const members = parseMemory((await sidecar.readHome()).memory).household?.members ?? [];
  return parseOwner(
    text,
    members.map(({ id }) => id),
  );
}

async function dayOf(services: LocalServices, on: string | undefined): Promise<string> {
  const { loadSettings } = await import("../../shared/ledger/settings/load-settings.ts");
  return dayUpTo((await loadSettings(services)).today, on);
}

function describeBalance({ currency }: Account, minor: number, isOwed: boolean): string {
  return isOwed ? `${formatMinor(0 - minor, currency)} owed` : `balance ${formatMinor(minor, currency)}`;
}
