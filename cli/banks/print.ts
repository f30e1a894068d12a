import type { LinkStatus } from "../../shared/ledger/banks/status.ts";
import type { AccountOutcome } from "../../shared/ledger/banks/store-pull.ts";
import type { SyncOutcome } from "../../shared/ledger/banks/sync.ts";
import { print, printTable, remark } from "../output.ts";
import { figureColumns } from "./figures.ts";

const STATES: Record<LinkStatus["state"], string> = {
  ok: "ok",
  expiring: "consent ends soon",
  failing: "failing",
  needs_consent: "needs consent",
  pending: "waits for consent",
};

/** Prints the links, then their accounts. */
export function printLinks(links: LinkStatus[]): void {
  if (links.length === 0) {
    print("No bank is linked. See `coach bank link --help`.");
    return;
  }
  printTable(links, [
    ["Link", ({ id }) => String(id), "right"],
    ["Bank", ({ label }) => label],
    ["Through", ({ service }) => service],
    ["State", ({ state }) => STATES[state]],
    ["Last sync", ({ lastSyncAt }) => lastSyncAt?.slice(0, 10) ?? "never"],
    ["Consent until", ({ consentUntil }) => consentUntil ?? "-"],
  ]);
  const accounts = links.flatMap((link) => link.accounts.map((account) => ({ ...account, link: link.id })));
  if (accounts.length > 0) {
    print("");
    printTable(accounts, [
      ["Account", ({ id }) => String(id), "right"],
      ["Link", ({ link }) => String(link), "right"],
      ["At the bank", ({ name, ending }) => (ending && !name.includes(ending) ? `${name} …${ending}` : name)],
      [
        "Goes to",
        ({ state, account }) => ({ synced: account ?? "a new account", ask: "?", ignored: "ignored" })[state],
      ],
      ["Known until", ({ syncedUntil }) => syncedUntil ?? "-"],
      ...figureColumns(accounts),
    ]);
  }
  for (const link of links) {
    if (link.message) remark(`${link.label}: ${link.message}`);
    printUnplaced(link);
  }
}

/** Prints what a sync did to one link. */
export function printOutcome({ id, label, status, message, accounts }: SyncOutcome): void {
  if (accounts.length > 0) print([label, ...accounts.map(describeAccount)].join("\n  "));
  if (status === "synced" && accounts.length === 0 && !message) print(`${label}: no account to sync.`);
  const next: Partial<Record<typeof status, string>> = {
    needs_consent: `Run \`coach bank reconsent ${id}\`.`,
    waiting: `No consent yet. Run \`coach bank finish\` after the bank's page, or start again with \`coach bank reconsent ${id}\`.`,
  };
  if (message || next[status]) remark(`${label}: ${[message, next[status]].filter(Boolean).join(" ")}`);
}

/** Says how to place the accounts that a sync could not. */
export function printUnplaced({ accounts }: LinkStatus): void {
  for (const { id, name, suggested } of accounts.filter(({ state }) => state === "ask")) {
    const ways = `\`coach bank map ${id} ${JSON.stringify(suggested ?? "ACCOUNT")}\`, or with --new or --ignore`;
    remark(`"${name}" may be an account that you have already, so it is not synced yet. Run ${ways}.`);
  }
}

function describeAccount({ account, created, added, changed, removed, duplicates }: AccountOutcome): string {
  const counts = Object.entries({ added, changed, removed, "already there": duplicates }).filter(
    ([, count]) => count > 0,
  );
  const summary = counts.map(([what, count]) => `${count} ${what}`).join(", ");
  return `${account}${created ? " (new)" : ""}: ${summary || "nothing new"}`;
}
