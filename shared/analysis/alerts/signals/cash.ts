import { addDays, daysBetween } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { HISTORY_DAYS, hasHistory, isStale } from "../../forecast/doubts.ts";
import { type Outlook, outlooksOf } from "../../forecast/outlook.ts";
import { type AccountPath, project } from "../../forecast/projection.ts";
import { gapsOf } from "../../recurring/chain.ts";
import { knownUntilOf } from "../../recurring/standing.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { wordingOf } from "../wording.ts";

const HORIZON_DAYS = 30;
// An account whose rows end this long before the others' is no longer followed, and a habit is read over as long.
const HALF_A_YEAR = 183;

/**
 * Accounts that are running short, and accounts with no recent news. One that is both gets the second alert only:
 * what was not imported may hold the very money that seems to be missing.
 */
export const cashSignals: SignalSource = (view) => {
  const projection = project(view, HORIZON_DAYS);
  return view.accounts
    .filter(({ closedOn, type }) => (closedOn === null || closedOn > view.today) && type !== "cash")
    .flatMap((account) => {
      const path = projection.accounts.find((each) => each.account === account);
      const [outlook] = outlooksOf(view, projection, [account]);
      const shortfall = path && outlook && shortfallOf(view, path, outlook);
      if (shortfall && !isStale(view, path)) return shortfall;
      const looksShort = shortfall?.severity === "high";
      return looksShort || isOverdueForImport(view, account) ? importPrompt(view, account, looksShort) : [];
    });
};

function shortfallOf(view: HouseholdView, { account, balanceMinor }: AccountPath, outlook: Outlook): Signal | null {
  const { money, day } = wordingOf(view);
  const { currency, minimum, firstNegative, firstAtRisk } = outlook;
  const about = { kind: "low_balance", key: String(account.id), link: "/plan/forecast" } as const;
  const lowest = `${money(minimum.balance, currency)} on ${day(minimum.date)}`;
  if (balanceMinor !== null && balanceMinor < 0) {
    const detail = `Its balance is ${money(balanceMinor, currency)}.`;
    return {
      ...about,
      severity: "high",
      title: `${account.name} is overdrawn`,
      detail,
      amount: [-balanceMinor, currency],
    };
  }
  // Until pay has been seen to recur, a projection holds the spending without it.
  if (!hasHistory(outlook, HISTORY_DAYS.steady)) return null;
  if (firstNegative) {
    return {
      ...about,
      severity: "high",
      title: `${account.name} is set to go below zero on ${day(firstNegative)}`,
      detail: `The forecast's lowest balance is ${lowest}.`,
      amount: [-minimum.balance, currency],
    };
  }
  if (!firstAtRisk) return null;
  return {
    ...about,
    severity: "medium",
    title: `${account.name} could run short from ${day(firstAtRisk)}`,
    detail: `The forecast's lowest balance is ${lowest}, and a costly few weeks would take it below zero.`,
  };
}

// Most exports end with their last row, so an account that is seldom used looks old on the day it is imported.
function isOverdueForImport(view: HouseholdView, account: Account): boolean {
  if (account.type !== "checking" && account.type !== "credit") return false;
  const known = knownUntilOf(view, account);
  const silence = daysBetween(known, view.today);
  if (silence <= view.config.alerts.stale_days) return false;
  const newest = within(view.transactions, { to: view.today }).at(-1)?.date ?? known;
  if (daysBetween(known, newest) > HALF_A_YEAR) return false;
  const rows = within(view.transactions, { from: addDays(known, -HALF_A_YEAR) }).filter(
    (row) => row.account === account,
  );
  return gapsOf(rows).filter((gap) => gap >= silence).length < 2;
}

function importPrompt(view: HouseholdView, account: Account, looksShort: boolean): Signal {
  const known = knownUntilOf(view, account);
  return {
    kind: "stale_data",
    key: `${account.id} ${known}`,
    severity: looksShort ? "medium" : "low",
    title: `${account.name} has no news since ${wordingOf(view).day(known)}`,
    detail: looksShort
      ? "From what is known, it may be running short. Add a recent statement to be sure."
      : "Add a recent statement, so that its payments and its balance can be watched.",
    link: "/settings/imports",
  };
}
