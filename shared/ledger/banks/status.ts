import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import type { Verdict } from "../../base/errors/health.ts";
import { type Message, message } from "../../base/messages/message.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Records } from "../../home/database/database.ts";
import { accounts } from "../../home/database/ledger-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { endOf } from "../importing/account-numbers.ts";
import { loadSettings } from "../settings/load-settings.ts";
import { syncFactsOf } from "../store/feeds/link-facts.ts";
import { connectorNamed } from "./connectors/index.ts";
import { isVisitOpen } from "./consent.ts";
import { inTurn } from "./faults.ts";
import { isWanted, type LinkedAccount, loadLinkedAccounts } from "./linked-accounts.ts";
import { type Link, listLinks } from "./links.ts";

/** A link as the owner sees it. */
export type LinkStatus = Awaited<ReturnType<typeof describeLinks>>[number];

const DAYS_TO_WARN = 14;
const DAYS_TO_GO_STALE = 3;

/** Every link with its state and its accounts. */
export async function describeLinks({ db, now }: Records, today: IsoDate) {
  const [links, linked, known] = await Promise.all([
    listLinks({ db }),
    loadLinkedAccounts(db),
    db.select().from(accounts),
  ]);
  const nameOf = (id: number | null) => known.find((account) => account.id === id)?.name ?? null;
  return links.map((link) => ({
    id: link.id,
    provider: link.provider,
    service: connectorNamed(link.provider).title,
    label: link.label,
    state: stateOf(link, today),
    visitOpen: isVisitOpen(link, now()),
    needsAddress: Boolean(connectorNamed(link.provider).needsAnswer),
    consentUntil: link.consentUntil,
    lastSyncAt: link.lastSyncAt,
    failuresInARow: link.failuresInARow,
    message: link.problem,
    accounts: linked
      .filter(({ linkId }) => linkId === link.id)
      .map((each) => ({
        id: each.id,
        name: each.details.name ?? "Account",
        bank: each.details.bank ?? null,
        ending: each.details.number ? endOf(each.details.number) : null,
        currency: each.currency,
        state: isWanted(each) ? ("synced" as const) : (each.placement as "ask" | "ignored"),
        /** Where its rows go, or went before it was ignored. */
        account: isWanted(each) || each.record ? nameOf(each.accountId) : null,
        suggested: each.placement === "ask" ? nameOf(each.accountId) : null,
        syncedUntil: each.record?.to ?? null,
        ...saidOf(each),
      })),
  }));
}

/** The figures from an account's last sync, such as its limit, in major units. */
function saidOf({ record, currency }: LinkedAccount) {
  const said = record && syncFactsOf(record);
  const major = (minor?: number) => (minor === undefined ? null : toMajor(minor, currency));
  return {
    lastSyncAt: said?.at ?? null,
    available: major(said?.availableMinor),
    limit: major(said?.limitMinor),
    aprPct: said?.aprPct ?? null,
    minimumPayment: major(said?.minimumMinor),
    dueDate: said?.dueDate ?? null,
  };
}

type State = Link["state"] | "failing" | "expiring";

function stateOf({ state, consentUntil, failuresInARow }: Link, today: IsoDate): State {
  if (state !== "ok") return state;
  if (consentUntil && consentUntil < today) return "needs_consent";
  if (failuresInARow > 0) return "failing";
  return consentUntil && daysBetween(today, consentUntil) <= DAYS_TO_WARN ? "expiring" : "ok";
}

/** The links' line of `coach doctor`. It calls no service. */
export async function checkBanks(ports: Ports): Promise<Verdict> {
  const links = await describeLinks(ports, (await loadSettings(ports)).today);
  const findings: Finding[] = [];
  for (const link of links) {
    const [level, text] = (await findingOf(ports, link)) ?? [];
    if (level && text) findings.push([level, message("bank.about", { name: link.label, text })]);
  }
  const said = inTurn(findings.map(([, text]) => text));
  if (!said) return ["ok", message(links.length > 0 ? "link.in_order" : "link.none", { count: links.length })];
  return [findings.some(([level]) => level === "problem") ? "problem" : "note", said];
}

type Finding = [level: Verdict[0], text: Message];

/** The first thing that is wrong with a link, if any. */
async function findingOf({ sidecar, now }: Ports, link: LinkStatus): Promise<Finding | null> {
  const { id, state, lastSyncAt } = link;
  if (state === "pending") return ["note", message("link.pending", { id })];
  for (const key of connectorNamed(link.provider).keys) {
    if (!(await sidecar.readSecret(key))) return ["problem", message("link.no_key", { key })];
  }
  if (!(await sidecar.readSecret(`bank_link_${id}`))) return ["problem", message("link.no_credential", { id })];
  if (state === "needs_consent") return ["problem", message("link.ended", { id })];
  if (state === "failing") return ["problem", message("link.failing", { id, cause: link.message ?? "" })];
  if (state === "expiring") return ["note", message("link.expiring", { id, until: link.consentUntil ?? "" })];
  const unplaced = link.accounts.find((account) => account.state === "ask");
  if (unplaced) return ["note", message("link.unplaced", { id: unplaced.id, name: unplaced.name })];
  if (!lastSyncAt) return ["note", message("link.unsynced")];
  const isFresh = now().getTime() - new Date(lastSyncAt).getTime() < DAYS_TO_GO_STALE * 86_400_000;
  return isFresh ? null : ["note", message("link.stale", { since: lastSyncAt.slice(0, 10) })];
}
