import { type CategoryId, REFUND, TO_PEOPLE } from "../../../base/categories/tree.ts";
import { groupBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { monthOf } from "../../../base/dates/dates.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import { purposeOf } from "../../../ledger/store/accounts.ts";
import { SURE_ENOUGH } from "../../merchants/recognition.ts";
import { sureSuggestion } from "../../transfers/leg.ts";
import type { Wording } from "../../transfers/wordings.ts";
import type { Reason } from "../reasons.ts";
import { rhythmOf } from "../rhythm.ts";
import { type Decide, type Facts, NO_OPINION, type Step } from "../step.ts";
import type { Transaction, Verdict } from "../transaction.ts";

// A month's worth, in euros, pounds or dollars.
const LEAST = { benefit: 75, pay: 500, payFromPerson: 1000, rent: 350 };
const MOST_INTEREST = 500;
const HOUSING = ["housing.rent", "housing.mortgage"];

const likely = (source: Reason, category: CategoryId): Verdict[] => [{ source, category, confidence: 0.8 }];

/** Recognises pay, interest and rent by their timing and amount, where a row's words do not say. */
export const rhythms: Step = {
  name: "rhythm",
  prepare(facts, later) {
    const incomeOf = oncePer(({ rows }: Wording<Transaction>) =>
      regularIncome(rows.filter((row) => mayBePay(row, facts))),
    );
    const landlord = oncePer((_: Facts) => findLandlord(facts, later));
    return (row) => {
      if (row.amountMinor < 0) {
        const isRent = mayBeRent(row) && landlord(facts).has(row);
        return isRent ? likely("regular_rent", "housing.rent") : NO_OPINION;
      }
      if (!mayBePay(row, facts)) return NO_OPINION;
      const income = incomeOf(facts.wordings.of(row));
      if (isTakenForRefund(row)) return income[0]?.category === "income.salary" ? income : NO_OPINION;
      return looksLikeInterest(row) ? likely("savings_interest", "income.interest") : income;
    };
  },
};

// A firm may be called after its founder, so what is taken for a person's name may still be an employer's.
function mayBePay(row: Transaction, { transfers }: Facts): boolean {
  if (row.amountMinor <= 0 || row.transferWith || transfers.moves.has(row)) return false;
  if (["credit", "loan", "cash"].includes(row.account.type)) return false;
  const { category, confidence = 0 } = sureSuggestion(row) ?? {};
  // "Electronic deposit" says that money came, and not what for.
  if (category === "income.other") return confidence <= SURE_ENOUGH;
  // Some banks put their word for a move between own accounts on every transfer.
  const isUnevenMove =
    row.operation === "own_transfer" && row.account.type === "checking" && row.amountMinor % 100 !== 0;
  return category === undefined || category === "transfer.from_people" || isUnevenMove || isTakenForRefund(row);
}

// A small credit from a shop is taken for a refund with no word of one. People also work in shops.
function isTakenForRefund({ operation, suggestions }: Transaction): boolean {
  return operation === "refund" && !suggestions.some(({ category }) => category === REFUND);
}

function regularIncome(rows: Transaction[]): readonly Verdict[] {
  const [rhythm, last] = [rhythmOf(rows), rows.at(-1)];
  if (!rhythm || !last) return NO_OPINION;
  const reaches = (least: number) => rhythm.monthlyMinor >= scaledThreshold(least, last.currency);
  const isFirm = last.merchant.kind === "business" || last.merchant.kind === "brand";
  // A flatmate's share also comes every month, but it is smaller, or round.
  const saysOtherwise = last.operation === "person_transfer" || last.operation === "own_transfer";
  if (saysOtherwise && (rhythm.isRound || !reaches(LEAST.payFromPerson))) return NO_OPINION;
  // A round sum may be the household's own money, from an account that is not imported.
  if (rhythm.isRound && !isFirm && rhythm.count < 3) return NO_OPINION;
  if (reaches(LEAST.pay)) return likely("regular_pay", "income.salary");
  const isBenefit = reaches(LEAST.benefit) && rhythm.count > 2;
  return isBenefit ? likely("regular_pay", "income.other") : NO_OPINION;
}

function looksLikeInterest({ account, amountMinor, currency, date, operation }: Transaction): boolean {
  if (purposeOf(account) !== "savings" || operation === "person_transfer") return false;
  const day = Number(date.slice(8));
  return amountMinor % 100 !== 0 && amountMinor < scaledThreshold(MOST_INTEREST, currency) && (day <= 3 || day >= 28);
}

// No list has every given name, so a payee that nothing is known of may be a person too.
function mayBeRent(row: Transaction): boolean {
  const { operation, merchant, account, amountMinor, currency } = row;
  const isSent = operation === "person_transfer" || operation === "transfer" || operation === null;
  if (!isSent || account.type === "credit" || -amountMinor < scaledThreshold(LEAST.rent, currency)) return false;
  return merchant.kind === "person" || (merchant.kind === "unknown" && !merchant.unnamed && !sureSuggestion(row));
}

/** The payments to the one person who gets the most each month, unless something else pays for the home meanwhile. */
function findLandlord({ transactions, transfers, wordings }: Facts, later: Decide): Set<Transaction> {
  const paid = transactions.filter((row) => row.amountMinor < 0 && !row.transferWith && !transfers.moves.has(row));
  const regular = [...groupBy(paid.filter(mayBeRent), wordings.of).values()].flatMap((rows) => {
    const rhythm = rhythmOf(rows);
    const isLevel = 2 * new Set(rows.map(({ amountMinor }) => amountMinor)).size <= rows.length;
    return rhythm?.cadence === "monthly" && isLevel ? { rows, size: rhythm.monthlyMinor } : [];
  });
  if (regular.length === 0) return new Set();

  const housed = new Set(paid.filter((row) => paysForHome(row, later)).map(({ date }) => monthOf(date)));
  const rent = new Set<Transaction>();
  for (const { rows } of regular.sort((a, b) => b.size - a.size)) {
    if (2 * rows.filter((row) => housed.has(monthOf(row.date))).length > rows.length) continue;
    for (const row of rows) {
      if ((later(row)?.category ?? TO_PEOPLE) === TO_PEOPLE) rent.add(row);
      housed.add(monthOf(row.date));
    }
  }
  return rent;
}

function paysForHome(row: Transaction, later: Decide): boolean {
  if (-row.amountMinor < scaledThreshold(LEAST.rent, row.currency)) return false;
  return row.operation === "loan_instalment" || HOUSING.includes(later(row)?.category ?? "");
}
