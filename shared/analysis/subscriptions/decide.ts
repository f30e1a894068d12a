import { eq, inArray } from "drizzle-orm";
import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fromMajor, type Minor } from "../../base/money/amount.ts";
import { subscriptionDecisions as table } from "../../home/database/subscription-tables.ts";
import { nextId, writeLedger } from "../../ledger/store/write.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type Decision, monthlyAmountOf } from "./debits.ts";
import { isSameSubject, monthlyCostOf, type Subject, subjectNamed, targetOf } from "./target.ts";
import { decisionsOf } from "./tracker.ts";

/** A decision as somebody states it. Amounts are monthly, in major units. */
export interface StatedDecision extends Pick<Decision, "decision" | "source" | "suspicious"> {
  ref: string;
  state: "proposed" | "confirmed";
  before?: number;
  after?: number;
  effectiveOn?: IsoDate;
  note?: string;
}

const MOST_PROPOSED = 50;
// Further off than this, the year is more likely a slip.
const FURTHEST_DAYS = 10 * 366;

/** Stores a decision and gives its id. It replaces any that is only proposed for the same service. */
export function recordDecision({ db, view: loadView }: Services, stated: StatedDecision): Promise<number> {
  return writeLedger(db, async () => {
    const view = await loadView();
    const subject = subjectNamed(view, stated.ref);
    const row = { id: await nextId(db, table), ...checked(view, subject, stated) };
    const proposed = decisionsOf(view).filter(({ state }) => state === "proposed");
    const replaced = proposed.filter((other) => isSameSubject(other.subject, subject)).map(({ id }) => id);
    if (row.state === "proposed" && proposed.length - replaced.length >= MOST_PROPOSED)
      throw userError("too_many_proposals.decisions", { most: MOST_PROPOSED });
    const statements = [db.delete(table).where(inArray(table.id, replaced)), db.insert(table).values(row)];
    return { statements, result: row.id };
  });
}

/** Confirms a proposed decision, or rejects any. Only the user may: no tool or token leads here. */
export function settleDecision({ db }: Services, id: number, state: "confirmed" | "rejected"): Promise<void> {
  return writeLedger(db, async () => {
    const [stored] = await db.select().from(table).where(eq(table.id, id));
    if (!stored || stored.state === "rejected") throw userError("unknown_decision.id", { id });
    return { statements: [db.update(table).set({ state }).where(eq(table.id, id))], result: undefined };
  });
}

function checked({ today }: HouseholdView, subject: Subject, stated: StatedDecision): Omit<Decision, "id"> {
  const { decision, state, source, suspicious, effectiveOn = today, note = null } = stated;
  if (Math.abs(daysBetween(today, effectiveOn)) > FURTHEST_DAYS) throw userError("bad_date.decision_far");
  const inMinor = (major?: number) => (major === undefined ? null : fromMajor(major, subject.subscription.currency));
  const beforeMinor = inMinor(stated.before) ?? costBefore(subject, effectiveOn);
  if (beforeMinor === null) throw userError("missing_amount.decision_before");
  const afterMinor = costAfter(decision, beforeMinor, inMinor(stated.after));
  const facts = { decision, state, source, suspicious, effectiveOn, note, beforeMinor, afterMinor };
  return { ...targetOf(subject), ...facts, recordedOn: today };
}

// A decision may be recorded when the new price is already being paid.
function costBefore(subject: Subject, effectiveOn: IsoDate): Minor | null {
  const { series } = subject;
  if (!series?.fixed) return monthlyCostOf(subject);
  const last = series.payments.findLast(({ date }) => date < effectiveOn);
  return last ? monthlyAmountOf(last, series) : monthlyCostOf(subject);
}

function costAfter(kind: Decision["decision"], beforeMinor: Minor, statedMinor: Minor | null): Minor {
  if (kind !== "cancelled" && kind !== "kept") {
    if (statedMinor === null) throw userError("missing_amount.decision_after");
    if (statedMinor === 0 && kind !== "switched") throw userError("bad_amount.decision_free");
    return statedMinor;
  }
  const implied = kind === "kept" ? beforeMinor : 0;
  if ((statedMinor ?? implied) === implied) return implied;
  throw userError("bad_amount.decision_priced");
}
