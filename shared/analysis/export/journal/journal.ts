import { compareText } from "../../../base/collections/group.ts";
import { minorToDecimal } from "../../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../../base/money/currency.ts";
import type { TypedRate } from "../../../ledger/rates/rates.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { nameAccounts } from "./account-names.ts";
import { type Booking, bookingsOf, openingsOf, type Posting } from "./bookings.ts";
import { ownTag, titleText, valueTag } from "./text.ts";

const AMOUNTS_END_AT = 56;

/** The ledger as an hledger journal that passes `hledger check --strict`. */
export function* journalLines(
  view: HouseholdView,
  rates: TypedRate[],
  { openingBalances }: { openingBalances?: boolean },
): Generator<string> {
  const nameOf = nameAccounts(view.accounts);
  const openings = openingBalances ? openingsOf(view, nameOf) : [];
  const accounts = new Set(view.accounts.map(nameOf));
  const currencies = new Set(rates.flatMap(({ base, quote }) => [base, quote]));
  // Declarations come first, so the bookings are worked out twice rather than all kept in memory.
  for (const bookings of [openings, bookingsOf(view.transactions, nameOf)]) {
    for (const { postings } of bookings) {
      for (const { account, currency } of postings) {
        accounts.add(account);
        currencies.add(currency);
      }
    }
  }

  yield `; Exported by Household Coach on ${view.today}.\n`;
  yield paragraph([...currencies].sort(compareText).map(commodityLine));
  yield paragraph([...accounts].sort(compareText).map((account) => `account ${account}`));
  yield paragraph(rates.map(({ date, base, rate, quote }) => `P ${date} ${base} ${rate} ${quote}`));
  for (const { date, postings } of openings)
    yield paragraph([`${date} * Opening balance`, ...postings.map(postingLine)]);
  for (const booking of bookingsOf(view.transactions, nameOf)) yield paragraph(bookingLines(booking));
}

function paragraph(lines: string[]): string {
  return lines.length > 0 ? `\n${lines.join("\n")}\n` : "";
}

// The sample amount fixes the decimal mark, without which 1.000 KWD could be read as a thousand.
function commodityLine(currency: Currency): string {
  return `commodity 1000.${"0".repeat(exponentOf(currency))} ${currency}`;
}

function bookingLines({ transaction, postings }: Booking): string[] {
  const { date, id, merchant, description, transferWith } = transaction;
  // After the mark and the code, a title that begins with *, ! or a bracket is only text.
  const title = `${date} ${markOf(transaction)} (${id}) ${titleText(merchant.name)} | ${titleText(description)}`;
  if (postings.some(({ leg }) => leg)) return [title, ...postings.flatMap((posting) => legLines(posting, transaction))];
  const link = transferWith ? [valueTag("transfer", transferWith.id)] : [];
  return [title, ...[...link, ...tagsOf(transaction)].map((tag) => `    ; ${tag}`), ...postings.map(postingLine)];
}

/** A transfer's posting. The second leg brings its own date, mark and words. */
function legLines(posting: Posting, first: Transaction): string[] {
  const { leg } = posting;
  if (!leg) return [postingLine(posting)];
  const marked = leg.pending === first.pending ? posting : { ...posting, account: `${markOf(leg)} ${posting.account}` };
  const own =
    leg === first ? [] : [valueTag("date", leg.date), valueTag("id", leg.id), valueTag("bank", leg.description)];
  return [postingLine(marked), ...[...own, ...tagsOf(leg)].map((tag) => `        ; ${tag}`)];
}

function postingLine({ account, amountMinor, currency }: Posting): string {
  return `    ${account}  ${minorToDecimal(amountMinor, currency).padStart(AMOUNTS_END_AT - account.length)} ${currency}`;
}

function markOf({ pending }: Transaction): string {
  return pending ? "!" : "*";
}

function tagsOf({ tags, note }: Transaction): string[] {
  return [...tags.map(ownTag), ...(note ? [valueTag("note", note)] : [])];
}
