import { sumBy } from "../../../../base/collections/group.ts";
import { fromMajor, money } from "../../../../base/money/amount.ts";
import { inAnyText, isPaymentOf } from "../../../../view/classification/matching/payments.ts";
import type { Transaction } from "../../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../../view/household/view.ts";
import { type Check, type Finding, findingsIn } from "../finding.ts";

const TOLERANCE = 0.1;
const VERY_DIFFERENT = 2;
const RECENT_PAYMENTS = 12;

/** A loan or a contract, and the payments that its pattern finds. */
interface Claim {
  file: string;
  field: "payment_match" | "merchant_match";
  payments: Transaction[];
  expected: { path: string; major: number | null | undefined };
  startsOn: string | null | undefined;
  /** Billed by a meter, so its payments differ by nature. */
  metered: boolean;
  /** A lease's larger first rent. */
  firstPayment?: number | null;
}

/** Patterns that find no payment, the wrong amounts, or another item's payments. */
export const checkPayments: Check = ({ view }) => {
  if (!view) return [];
  const claims = claimsOf(view);
  return [...claims.flatMap((claim) => findingsOn(claim, view)), ...overlaps(claims, view), ...unseenAssets(view)];
};

function claimsOf({ memory, transactions }: HouseholdView): Claim[] {
  const loans = memory.liabilities.flatMap((loan): Claim | [] => {
    if (!loan.payment_match) return [];
    return {
      file: loan.file,
      field: "payment_match",
      payments: transactions.filter(isPaymentOf(loan.payment_match, loan.amount_match)),
      expected: { path: "monthly_payment", major: loan.monthly_payment },
      startsOn: loan.first_payment_date ?? loan.start_date,
      metered: false,
      firstPayment: loan.first_payment,
    };
  });
  const contracts = memory.contracts.flatMap((contract): Claim | [] => {
    if (!contract.merchant_match) return [];
    return {
      file: contract.file,
      field: "merchant_match",
      payments: transactions.filter(isPaymentOf(contract.merchant_match, contract.amount_match)),
      expected: { path: "billing.amount", major: contract.billing?.amount },
      startsOn: contract.start_date,
      metered: contract.kind === "energy" || contract.kind === "water",
    };
  });
  return [...loans, ...contracts];
}

function findingsOn(claim: Claim, { memory, today }: HouseholdView): Finding[] {
  const { warning } = findingsIn(memory, claim.file);
  const currency = claim.payments.at(-1)?.currency;
  if (!currency) {
    const isYetToStart = claim.startsOn != null && claim.startsOn > today;
    return isYetToStart ? [] : [warning(claim.field, "no_payment.pattern")];
  }

  const firstRent = fromMajor(claim.firstPayment ?? 0, currency);
  const sizes = claim.payments
    .map(({ amountMinor }) => -amountMinor)
    .filter((size, index) => index > 0 || size !== firstRent)
    .slice(-RECENT_PAYMENTS);
  const latest = sizes.at(-1);
  if (latest === undefined) return [];
  const sum = (minor: number) => money(minor, currency);
  const findings: Finding[] = [];

  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  if (!claim.metered && most > least * VERY_DIFFERENT) {
    findings.push(warning(claim.field, "mixed_payments.finding", { least: sum(least), most: sum(most) }));
  }

  if (claim.expected.major == null) return findings;
  const expected = fromMajor(claim.expected.major, currency);
  const paid = claim.metered ? Math.round(sumBy(sizes, (size) => size) / sizes.length) : latest;
  if (Math.abs(paid - expected) > expected * TOLERANCE) {
    const values = { expected: sum(expected), paid: sum(paid), metered: claim.metered };
    findings.push(warning(claim.expected.path, "amount_differs.finding", values));
  }
  return findings;
}

function overlaps(claims: Claim[], { memory }: HouseholdView): Finding[] {
  const takenBy = new Map<Transaction, string>();
  return claims.flatMap(({ file, field, payments }) => {
    const rival = payments.map((payment) => takenBy.get(payment)).find(Boolean);
    for (const payment of payments) takenBy.set(payment, file);

    return rival ? findingsIn(memory, file).warning(field, "shared_payments.finding", { rival }) : [];
  });
}

function unseenAssets({ memory, transactions }: HouseholdView): Finding[] {
  const { warning } = findingsIn(memory, "assets.yaml");
  return memory.assets
    .filter(({ bank_match }) => bank_match && !transactions.some(inAnyText(bank_match)))
    .map(({ id }) => warning(`assets[${id}].bank_match`, "no_payment.asset"));
}
