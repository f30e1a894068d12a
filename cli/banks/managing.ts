import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";
import { type Destination, mapAccount } from "../../shared/ledger/banks/linked-accounts.ts";
import { searchBanks } from "../../shared/ledger/banks/search.ts";
import { describeLinks, type LinkStatus } from "../../shared/ledger/banks/status.ts";
import { type SyncOutcome, syncBanks } from "../../shared/ledger/banks/sync.ts";
import { unlinkBank } from "../../shared/ledger/banks/unlink.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { print, printJson, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { isTerminal } from "../terminal.ts";
import { printLinks, printOutcome, printUnplaced } from "./print.ts";

export interface JsonFlag {
  json?: boolean;
}

export function list({ json }: JsonFlag): Promise<void> {
  return withServices(async (services) => (json ? printJson : printLinks)(await statusOf(services)));
}

export function search(words: string | undefined, { json, country }: JsonFlag & { country?: string }): Promise<void> {
  return withServices(async (services) => {
    const names = await searchBanks(services, "enable-banking", country, words);
    if (json) printJson(names);
    else print(names.join("\n") || "No bank matches.");
  });
}

export function sync(only: string | undefined, { json }: JsonFlag): Promise<void> {
  return withServices(async (services) => {
    // A bank is told that its customer is present only if one is.
    const outcomes = await syncBanks(services, { attended: isTerminal(), only, retry: true });
    if (json) printJson(outcomes);
    else if (outcomes.length === 0) printLinks([]);
    await report(services, outcomes, json);
  });
}

/** Syncs a link that was just made or changed, and prints how it stands. */
export async function syncAndShow(services: Ports, id: number, { json }: JsonFlag): Promise<void> {
  const outcomes = await syncBanks(services, { attended: isTerminal(), only: id, retry: true });
  if (json) printJson({ ...(await statusOf(services)).find((link) => link.id === id), sync: outcomes[0] });
  await report(services, outcomes, json);
}

export function map(id: string, account: string | undefined, flags: JsonFlag & { new?: boolean; ignore?: boolean }) {
  const [destination, rival] = [
    account !== undefined && { account },
    flags.new && "new",
    flags.ignore && "ignored",
  ].filter(Boolean);
  if (!destination || rival || !/^\d+$/.test(id)) {
    throw new UserError(
      "bad_arguments",
      "Give an account's number from `coach bank list`, then one of: an account's name, --new, --ignore.",
    );
  }
  return withServices(async (services) => {
    const linkId = await mapAccount(services.db, Number(id), destination as Destination);
    if (!flags.ignore) return syncAndShow(services, linkId, flags);
    if (flags.json) printJson((await statusOf(services)).find((link) => link.id === linkId));
    else print(`Account ${id} is not synced from now on. Its transactions so far stay.`);
  });
}

export function unlink(link: string, { json, force }: JsonFlag & { force?: boolean }): Promise<void> {
  return withServices(async (services) => {
    const result = await unlinkBank(services, link, { force });
    if (json) printJson(result);
    else
      print(
        `${result.label} is unlinked, and its transactions stay. ${result.todo ?? "No access is left at the service."}`,
      );
  });
}

async function statusOf(services: Ports): Promise<LinkStatus[]> {
  return describeLinks(services, (await loadSettings(services)).today);
}

async function report(services: Ports, outcomes: SyncOutcome[], json = false): Promise<void> {
  const failed = outcomes.filter(({ status }) => status !== "synced" && status !== "waiting");
  if (failed.length > 0) process.exitCode = 1;
  if (json) {
    for (const { label, message } of failed) remark(`${label}: ${message}`);
    return;
  }
  outcomes.forEach(printOutcome);
  (await statusOf(services)).filter((link) => outcomes.some(({ id }) => id === link.id)).forEach(printUnplaced);
}
