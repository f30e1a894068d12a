import { eq, inArray } from "drizzle-orm";
import { oncePer } from "../../base/collections/memoize.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fromMajor } from "../../base/money/amount.ts";
import { fold, oneLine } from "../../base/text/words.ts";
import { subscriptionAlternatives as table } from "../../home/database/subscription-tables.ts";
import { nextId, writeLedger } from "../../ledger/store/write.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { isStale, requireNotFuture, type Saving, savingOf } from "./estimate.ts";
import type { Subscription } from "./inventory.ts";
import { publicSource } from "./source-url.ts";
import { isSameSubject, monthlyCostOf, type Subject, subjectNamed, subjectOf, targetOf } from "./target.ts";

type Stored = typeof table.$inferSelect;

/** A stored offer, with what it would save against the subscription's present cost. */
export interface Alternative extends Stored {
  subject: Subject | null;
  stale: boolean;
  /** Null while the present cost is unknown. */
  saving: Saving | null;
}

/** An offer as somebody found it. Amounts are in major units. */
export interface Offer {
  ref: string;
  provider: string;
  offerName: string;
  monthlyPrice: number;
  switchingCosts: number;
  currency?: string;
  sourceUrl: string;
  retrievedOn: IsoDate;
  note?: string;
  source: Stored["source"];
}

// A model in a loop must not be able to bury the offers that matter.
const MOST_OF_ONE_SERVICE = 10;
const MOST_IN_ALL = 200;

/** Every stored offer, highest net saving first. */
const alternativesOf = oncePer((view: HouseholdView): Alternative[] =>
  view.ledger.alternatives
    .map((stored) => assess(view, stored))
    .sort((a, b) => (b.saving?.netMinor ?? 0) - (a.saving?.netMinor ?? 0)),
);

/** A service's offers, and the best of those that are still fresh. */
export function alternativesFor(view: HouseholdView, subscription: Subscription) {
  const all = alternativesOf(view).filter(({ subject }) => subject?.subscription === subscription);
  return { all, best: all.find(({ stale, saving }) => !stale && saving) ?? null };
}

/** Stores an offer. It replaces an earlier quote of the same offer by the same author. */
export function recordAlternative({ db, view: loadView }: Services, offer: Offer): Promise<Alternative> {
  return writeLedger(db, async () => {
    const view = await loadView();
    const subject = subjectNamed(view, offer.ref);
    const row = { id: await nextId(db, table), ...checked(view, subject, offer) };
    const rivals = alternativesOf(view).filter((other) => isSameSubject(other.subject, subject));
    const replaced = rivals.filter((other) => keyOf(other) === keyOf(row)).map(({ id }) => id);
    const isFull = rivals.length >= MOST_OF_ONE_SERVICE || view.ledger.alternatives.length >= MOST_IN_ALL;
    if (isFull && replaced.length === 0) throw userError("too_many_offers.stored");
    const statements = [db.delete(table).where(inArray(table.id, replaced)), db.insert(table).values(row)];
    return { statements, result: assess(view, row) };
  });
}

/** Removes an offer for good. */
export function removeAlternative({ db }: Services, id: number): Promise<void> {
  return writeLedger(db, async () => {
    const [stored] = await db.select().from(table).where(eq(table.id, id));
    if (!stored) throw userError("unknown_offer.id", { id });
    return { statements: [db.delete(table).where(eq(table.id, id))], result: undefined };
  });
}

function checked({ today }: HouseholdView, subject: Subject, offer: Offer): Omit<Stored, "id"> {
  const { currency } = subject.subscription;
  if ((offer.currency ?? currency) !== currency) throw userError("other_currency.offer", { currency });
  const monthlyMinor = fromMajor(offer.monthlyPrice, currency);
  if (monthlyMinor <= 0) throw userError("bad_amount.offer_free");
  requireNotFuture(offer.retrievedOn, today, "retrieved_at");
  return {
    ...targetOf(subject),
    provider: oneLine(offer.provider),
    offerName: oneLine(offer.offerName),
    monthlyMinor,
    switchingMinor: fromMajor(offer.switchingCosts, currency),
    sourceUrl: publicSource(offer.sourceUrl),
    retrievedOn: offer.retrievedOn,
    note: offer.note ?? null,
    source: offer.source,
    recordedOn: today,
  };
}

function assess(view: HouseholdView, stored: Stored): Alternative {
  const subject = subjectOf(view, stored);
  const current = subject && monthlyCostOf(subject);
  const saving = current === null ? null : savingOf(current, stored.monthlyMinor, stored.switchingMinor);
  return { ...stored, subject, stale: isStale(stored.retrievedOn, view.today), saving };
}

function keyOf({ source, provider, offerName }: Stored): string {
  return fold(`${source}\n${provider}\n${offerName}`);
}
