import { eq } from "drizzle-orm";
import type { Cadence } from "../../base/dates/cadence.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { parseAmount } from "../../base/money/amount.ts";
import { seriesDecisions } from "../../home/database/recurring-tables.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { setDismissed } from "../../view/decisions/dismissals.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { idOf, markOf, type SeriesDecision } from "./decisions.ts";
import { RECENT_PAYMENTS } from "./learn-schedule.ts";
import { latestOf } from "./pattern.ts";
import { priceChangesOf } from "./price-changes.ts";
import { everySeriesOf } from "./recurring.ts";
import type { Series, SeriesKind } from "./series.ts";

/** What the user knows better, as they typed it. The amount's sign is ignored: a series keeps its direction. */
interface Correction {
  cadence?: Cadence;
  kind?: SeriesKind;
  amount?: string;
  nextDate?: IsoDate;
  ended?: boolean;
}

type Target = Pick<Series, "id" | "payments">;

/** The series with an id, dismissed or not. */
export function requireSeries(view: HouseholdView, id: string): Series {
  const series = everySeriesOf(view).find((each) => each.id === id);
  if (series) return series;
  throw userError("unknown_series.id");
}

/**
 * Confirms a series, named by its id or by one of its transactions, with any corrections. With a cadence, a
 * transaction that is in no series starts one. Gives the series' id.
 */
export function confirmSeries(services: Services, reference: string, correction: Correction = {}): Promise<string> {
  return decide(services, (view) => {
    const target = targetOf(view, reference, correction.cadence !== undefined);
    const { cadence, kind } = correction;
    return { target, change: { verdict: "confirmed", cadence, kind, ...foretold(view, target, correction) } };
  });
}

/** Hides a price change, or says that a series is none. Its payments then count as everyday spending. */
export async function dismissFinding(services: Services, reference: string): Promise<string> {
  if (reference.startsWith("chg_")) return hideChange(services, reference, true);
  return decide(services, (view) => ({ target: targetOf(view, reference), change: { verdict: "dismissed" } }));
}

/** Forgets all that the user said of a series or a price change. */
export async function restoreFinding(services: Services, reference: string): Promise<string> {
  if (reference.startsWith("chg_")) return hideChange(services, reference, false);
  const { db } = services;
  return writeLedger(db, async () => {
    const { id } = targetOf(await services.view(), reference);
    return { statements: [db.delete(seriesDecisions).where(eq(seriesDecisions.seriesId, id))], result: id };
  });
}

async function hideChange({ db, view }: Services, id: string, isHidden: boolean): Promise<string> {
  if (!priceChangesOf(await view()).some((change) => change.id === id)) throw userError("unknown_change.price");
  await setDismissed(db, id, isHidden);
  return id;
}

type Plan = (view: HouseholdView) => {
  target: Target;
  change: Partial<SeriesDecision> & Pick<SeriesDecision, "verdict">;
};

function decide({ db, view }: Services, plan: Plan): Promise<string> {
  return writeLedger(db, async () => {
    const { target, change } = plan(await view());
    const set = { ...change, marks: target.payments.slice(-RECENT_PAYMENTS).map(markOf) };
    const statement = db
      .insert(seriesDecisions)
      .values({ seriesId: target.id, asOf: latestOf(target.payments).date, ...set })
      .onConflictDoUpdate({ target: seriesDecisions.seriesId, set });
    return { statements: [statement], result: target.id };
  });
}

function targetOf(view: HouseholdView, reference: string, mayStart = false): Target {
  if (!/^\d+$/.test(reference)) return requireSeries(view, reference);
  const transaction = requireTransaction(view, reference);
  const series = everySeriesOf(view).find(({ payments }) => payments.includes(transaction));
  if (series) return series;
  if (mayStart && transaction.amountMinor !== 0) return { id: idOf([transaction]), payments: [transaction] };
  throw userError("unknown_series.transaction", { id: reference });
}

function foretold(view: HouseholdView, { id, payments }: Target, { amount, nextDate, ended }: Correction) {
  if (amount === undefined && nextDate === undefined && !ended) return {};
  if (ended && nextDate) throw userError("bad_arguments.series_ended");
  const latest = latestOf(payments);
  const earlier = view.ledger.seriesDecisions.find(({ seriesId, asOf }) => seriesId === id && asOf >= latest.date);
  return {
    asOf: latest.date,
    amountMinor: amount === undefined ? (earlier?.amountMinor ?? null) : amountLike(latest, amount),
    nextDate: nextDate === undefined ? (earlier?.nextDate ?? null) : dateAfter(latest, nextDate),
    ended: ended ?? false,
  };
}

function amountLike({ amountMinor, currency }: Transaction, text: string): number {
  const size = Math.abs(parseAmount(text, currency));
  if (size > 0) return size * Math.sign(amountMinor);
  throw userError("bad_amount.series_zero");
}

function dateAfter(latest: Transaction, date: IsoDate): IsoDate {
  if (date > latest.date) return date;
  throw userError("bad_date.series_next", { latest: latest.date });
}
