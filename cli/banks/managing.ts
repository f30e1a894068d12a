import { bankActions } from "../../shared/actions/banks.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";
import type { Destination } from "../../shared/ledger/banks/linked-accounts.ts";
import { describeLinks, type LinkStatus } from "../../shared/ledger/banks/status.ts";
import type { SyncOutcome } from "../../shared/ledger/banks/sync.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { act } from "../change.ts";
import { print, printJson, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { isTerminal } from "../terminal.ts";
import { printLinks, printOutcome, printUnplaced } from "./print.ts";

export interface JsonFlag {
  json?: boolean;
}

export function list({ json }: JsonFlag): Promise<void> {
  return withServices(async (services) => (json ? printJson : printLinks)(await statusOf(services)));
}

export function sync(link: string | undefined, { json }: JsonFlag): Promise<void> {
  return withServices(async (services) => {
    const outcomes = await act(services, bankActions.sync_banks, { link, attended: isTerminal() });
    if (json) printJson(outcomes);
    else if (outcomes.length === 0) printLinks([]);
    await report(services, outcomes, json);
  });
}

/** Syncs a link that was just made or changed, and prints how it stands. */
export async function syncAndShow(services: LocalServices, id: number, { json }: JsonFlag): Promise<void> {
  const outcomes = await act(services, bankActions.sync_banks, { link: id, attended: isTerminal() });
  if (json) printJson({ ...(await statusOf(services)).find((link) => link.id === id), sync: outcomes[0] });
  await report(services, outcomes, json);
}

export function map(id: string, account: string | undefined, flags: JsonFlag & { new?: boolean; ignore?: boolean }) {
  const [to, rival] = [account !== undefined && { account }, flags.new && "new", flags.ignore && "ignored"].filter(
    Boolean,
  );
  if (!to || rival || !/^\d+$/.test(id)) throw userError("bad_arguments.bank_map");
  return withServices(async (services) => {
    const { link: linkId } = await act(services, bankActions.map_bank_account, {
      id: Number(id),
      to: to as Destination,
    });
    if (!flags.ignore) return syncAndShow(services, linkId, flags);
    if (flags.json) printJson((await statusOf(services)).find((link) => link.id === linkId));
    else print(`Account ${id} is not synced from now on. Its transactions so far stay.`);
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
