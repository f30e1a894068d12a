import { addDays, daysBetween } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { money } from "../../../base/money/amount.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { HISTORY_DAYS, hasHistory, isStale } from "../../forecast/doubts.ts";
import { type Outlook, outlooksOf } from "../../forecast/outlook.ts";
import { type AccountPath, project } from "../../forecast/projection.ts";
import { gapsOf } from "../../recurring/chain.ts";
import { knownUntilOf } from "../../recurring/standing.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { says } from "../signal.ts";

const HORIZON_DAYS = 30;
// An account whose rows end this long before the others' gets no prompt to import. The same span is used to learn its
// usual gaps between rows.
const HALF_A_YEAR = 183;

/**
 * Accounts that are running short, and accounts whose statements are old. One that is both only gets the prompt to
 * import, since the missing rows may hold the money that seems to be lacking.
 */
export const cashSignals: SignalSource = (view) => {
  const projection = project(view, HORIZON_DAYS);
  return view.accounts
    .filter(({ closedOn, type }) => (closedOn === null || closedOn > view.today) && type !== "cash")
    .flatMap((account) => {
      const path = projection.accounts.find((each) => each.account === account);
      const [outlook] = outlooksOf(view, projection, [account]);
      const shortfall = path && outlook && shortfallOf(path, outlook);
      if (shortfall && !isStale(view, path)) return shortfall;
      const looksShort = shortfall?.severity === "high";
      return looksShort || isOverdueForImport(view, account) ? importPrompt(view, account, looksShort) : [];
    });
};

function shortfallOf({ account, balanceMinor }: AccountPath, outlook: Outlook): Signal | null {
  const { currency, minimum, firstNegative, firstAtRisk } = outlook;
  const about = { kind: "low_balance", key: String(account.id), link: "/plan/forecast" } as const;
  if (balanceMinor !== null && balanceMinor < 0) {
    const words = says("overdrawn", { account: account.name, balance: money(balanceMinor, currency) });
    return { ...about, severity: "high", ...words, amount: [-balanceMinor, currency] };
  }
  // Until pay has been seen to recur, a projection holds the spending without it.
  if (!hasHistory(outlook, HISTORY_DAYS.steady)) return null;
  const facts = { account: account.name, lowest: money(minimum.balance, currency), on: minimum.date };
  if (firstNegative) {
    const words = says("below_zero", { ...facts, from: firstNegative });
    return { ...about, severity: "high", ...words, amount: [-minimum.balance, currency] };
  }
  return firstAtRisk ? { ...about, severity: "medium", ...says("short", { ...facts, from: firstAtRisk }) } : null;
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
    ...says("no_news", { account: account.name, known, looksShort }),
    link: "/settings/imports",
  };
}
