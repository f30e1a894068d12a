import { groupBy, sumBy } from "../../base/collections/group.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { isDebt } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { backTestOf } from "./back-test.ts";
import { bandOf } from "./band.ts";
import type { CashEvent } from "./events.ts";
import type { AccountPath, Projection } from "./projection.ts";

/** The expected balance at the end of a day, and the band that should hold four outcomes in five. */
interface Point {
  date: IsoDate;
  balance: Minor;
  low: Minor;
  high: Minor;
}

/** The projected cash of some accounts in one currency, added up day by day, with its band. */
export interface Outlook {
  currency: Currency;
  accounts: AccountPath[];
  /** One for each of the projection's dates. */
  points: Point[];
  end: Point;
  minimum: Point;
  firstNegative: IsoDate | null;
  /** The first day on which the band's low edge is below zero. */
  firstAtRisk: IsoDate | null;
  /** Whether the band comes from past errors. If not, it is a rough one from the spread of daily flows. */
  tested: boolean;
}

/** The total cash of some accounts, for each currency, the household's first. Cards and unknown balances are in none. */
export function outlooksOf(view: HouseholdView, projection: Projection, accounts: readonly Account[]): Outlook[] {
  const cash = projection.accounts.filter(
    ({ account, balances }) => accounts.includes(account) && !isDebt(account) && balances,
  );
  const isHome = (currency: Currency) => Number(currency === view.settings.currency);
  return [...groupBy(cash, ({ account }) => account.currency)]
    .sort(([a], [b]) => isHome(b) - isHome(a))
    .map(([currency, paths]) => outlookOf(view, projection.dates, currency, paths));
}

/** What is still to come on an outlook's accounts, without the moves among them. */
export function eventsOf({ events }: Projection, outlook: Outlook): CashEvent[] {
  const accounts = new Set<Account | null>(outlook.accounts.map(({ account }) => account));
  return events.filter(
    ({ account, otherAccount, assumed }) => accounts.has(account) && !accounts.has(otherAccount) && !assumed,
  );
}

function outlookOf(view: HouseholdView, dates: IsoDate[], currency: Currency, accounts: AccountPath[]): Outlook {
  const band = bandOf(backTestOf(view), accounts);
  const points = dates.map((date, day) => {
    const balance = sumBy(accounts, ({ balances }) => balances?.[day] ?? 0);
    const { below, above } = band(date);
    return { date, balance, low: balance - below, high: balance + above };
  });
  const end = points.at(-1) as Point;
  return {
    currency,
    accounts,
    points,
    end,
    minimum: points.reduce((lowest, point) => (point.balance < lowest.balance ? point : lowest)),
    firstNegative: points.find(({ balance }) => balance < 0)?.date ?? null,
    firstAtRisk: points.find(({ low }) => low < 0)?.date ?? null,
    tested: band(end.date).tested,
  };
}
