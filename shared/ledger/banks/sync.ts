import { sumBy } from "../../base/collections/group.ts";
import { type UserError, userError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";
import type { Ports } from "../../home/ports/ports.ts";
import type { RowCounts } from "../store/feeds/plan-rows.ts";
import { type Discreet, openCall } from "./call.ts";
import type { Call, Position } from "./connector.ts";
import { connectorNamed } from "./connectors/index.ts";
import { finishVisit, isVisitOpen } from "./consent.ts";
import { hasCode, inTurn, storedProblem } from "./faults.ts";
import { isWanted, loadLinkedAccounts } from "./linked-accounts.ts";
import { changeLink, type Link, listLinks, requireLink } from "./links.ts";
import { restartAt } from "./periods.ts";
import { type AccountOutcome, storePull } from "./store-pull.ts";

/** How one link's sync went. It names the bank, so it is for the owner only. */
export interface SyncOutcome extends RowCounts {
  id: number;
  provider: string;
  label: string;
  /** `limited`: the service's allowance is used up. `waiting`: the first consent has yet to be given. */
  status: "synced" | "failed" | "needs_consent" | "limited" | "waiting";
  /** The fault, or what the service had to say. */
  message: Message | string | null;
  accounts: AccountOutcome[];
}

export interface SyncOptions {
  /** Whether the user asked just now, and is there to see the result. */
  attended: boolean;
  /** Also try the links that need consent, which may have been mended at the service. Default: `attended`. */
  retry?: boolean;
  /** One link's number or name. Otherwise all. */
  only?: number | string;
}

/** Syncs the links one after another. One that fails has that as its outcome, and stops no other. */
export async function syncBanks(ports: Ports, { attended, retry = attended, only }: SyncOptions) {
  const links = only === undefined ? await listLinks(ports) : [await requireLink(ports.db, only)];
  const outcomes: SyncOutcome[] = [];
  for (const link of links) {
    const call = await openCall(ports, await afterVisit(ports, link), attended);
    outcomes.push(
      await syncLink(ports, call, retry).catch((error) => recordFault(ports, call.link, call.explain(error))),
    );
  }
  return outcomes;
}

// The user may have consented and closed the page before it sent them back. A fault is noted on the link.
async function afterVisit(ports: Ports, link: Link): Promise<Link> {
  if (!isVisitOpen(link, ports.now())) return link;
  await finishVisit(ports, link).catch(() => undefined);
  return requireLink(ports.db, link.id).catch(() => link);
}

async function syncLink(ports: Ports, call: Call & Discreet, retry: boolean): Promise<SyncOutcome> {
  const { link } = call;
  const hasCredential = (await call.credential.read()) !== null;
  if (link.state === "pending" && !hasCredential) return outcomeOf(link, "waiting", link.problem);
  if (link.state === "needs_consent" && !retry) return outcomeOf(link, "needs_consent", link.problem);
  if (!hasCredential) throw userError("bank_consent.no_credential");

  const position = await positionOf(ports, link);
  const { feeds, unread, notes, fault, ...learned } = await connectorNamed(link.provider).pull(call, position);
  const remarks = inTurn(fault ? [fault.said, ...notes] : notes);
  const said = remarks && call.tidy(remarks);
  const health = fault
    ? failing(link, fault)
    : { state: "ok" as const, failuresInARow: 0, lastSyncAt: ports.now().toISOString() };
  const change = { ...learned, ...health, problem: storedProblem(said) };
  const accounts = await storePull(ports, link, { feeds, unread }, change);
  if (!accounts) return outcomeOf(link, "synced", message("bank.dropped"));
  return outcomeOf({ ...link, label: learned.label ?? link.label }, fault ? statusOf(fault) : "synced", said, accounts);
}

async function positionOf({ db }: Ports, link: Link): Promise<Position> {
  const linked = new Map((await loadLinkedAccounts(db, link.id)).map((account) => [account.key, account]));
  return {
    cursor: link.cursor,
    wants(key) {
      const account = linked.get(key);
      return !account || isWanted(account);
    },
    startOf(key) {
      const knownUntil = linked.get(key)?.record?.to;
      return knownUntil ? restartAt(knownUntil) : null;
    },
    currencyOf(key) {
      const account = linked.get(key);
      return account?.record ? account.currency : undefined;
    },
  };
}

async function recordFault({ db }: Ports, link: Link, fault: UserError): Promise<SyncOutcome> {
  const status = statusOf(fault);
  const change = { ...failing(link, fault), problem: storedProblem(fault.said) };
  // If the database is what failed, the outcome still says so.
  if (status !== "limited") await changeLink(db, link.id, change).catch(() => undefined);
  return outcomeOf(link, status, fault.said);
}

function failing({ failuresInARow }: Link, fault: UserError): Partial<Link> {
  if (hasCode(fault, "bank_limit")) return {};
  return hasCode(fault, "bank_consent") ? { state: "needs_consent" } : { failuresInARow: failuresInARow + 1 };
}

function statusOf(fault: UserError): SyncOutcome["status"] {
  if (hasCode(fault, "bank_consent")) return "needs_consent";
  return hasCode(fault, "bank_limit") ? "limited" : "failed";
}

function outcomeOf(
  { id, provider, label }: Link,
  status: SyncOutcome["status"],
  message: SyncOutcome["message"],
  accounts: AccountOutcome[] = [],
): SyncOutcome {
  const total = (count: keyof RowCounts) => sumBy(accounts, (account) => account[count]);
  const counts = {
    added: total("added"),
    changed: total("changed"),
    removed: total("removed"),
    duplicates: total("duplicates"),
  };
  return { id, provider, label, status, message, ...counts, accounts };
}
