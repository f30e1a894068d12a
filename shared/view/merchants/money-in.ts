import { type CategoryId, groupOf, isExpense, REFUND } from "../../base/categories/tree.ts";
import { message } from "../../base/messages/message.ts";
import type { Identity } from "./identify.ts";
import type { Reading } from "./reading.ts";
import { SURE_ENOUGH, type Suggestion } from "./recognition.ts";
import { byWord, HINT, suggestion } from "./suggestions.ts";

const PAYOUTS: [RegExp, CategoryId][] = [
  [/^(?:Airbnb|Vrbo|Booking\.com)$/, "income.rental"],
  [
    /^(?:Uber|Lyft|DoorDash|Instacart|Grubhub|Deliveroo|Etsy|eBay|Vinted|Poshmark|Mercari|Turo|Rover|Shopify|Stripe|Patreon)$/,
    "income.other",
  ],
];

// These pay money back by bank transfer. Other trades refund to the card, so their transfer is more likely wages.
const REFUNDS_BY_TRANSFER =
  /^(?:housing\.(?:energy|water|property_charges)|insurance\.|.*_insurance$|subscriptions\.|debt\.bnpl)/;
const BRANDS_THAT_REFUND_BY_TRANSFER = /^(?:shopping\.(?:marketplace|clothing|electronics)|health\.doctors|travel\.)/;

/** Adapts the suggestions for a merchant to money coming in: income if the text says so, else a refund in that category. */
export function asMoneyIn(sold: Suggestion[], reading: Reading, identity: Identity, isLarge: boolean): Suggestion[] {
  const { income } = identity;
  const isWages = income?.category === "income.salary" && reading.channel !== "refund";
  const isRefund = !isWages && (reading.channel === "refund" || reading.channel === "purchase");
  const refunds = sold.map((found) => {
    if (found.category === "transfer.to_people") return { ...found, category: "transfer.from_people" };
    // The tax was mostly withheld from pay, so the ledger has nothing to net it against.
    if (found.category === "taxes.taxes" && (isRefund || found.source === "brand"))
      return { ...found, category: REFUND };
    return !isRefund && mayBeNoRefund(found, reading, isLarge) ? { ...found, confidence: HINT } : found;
  });
  const earned = income && !(isRefund && income.category === "income.rental") ? [byWord(income)] : [];
  if (isRefund) return [...refunds, ...earned, suggestion("operation", REFUND, SURE_ENOUGH, message("clue.refund"))];
  return [...earned, ...payout(reading, identity), ...refunds];
}

// Without a word of a refund, a large sum from a shop may as well be wages, and from a lender it is a new loan.
function mayBeNoRefund({ category, source }: Suggestion, { channel }: Reading, isLarge: boolean): boolean {
  if (!isExpense(category)) return false;
  if (isLarge || (groupOf(category) === "debt" && category !== "debt.bnpl")) return true;
  if (channel !== "transfer" || REFUNDS_BY_TRANSFER.test(category)) return false;
  return !(source === "brand" && BRANDS_THAT_REFUND_BY_TRANSFER.test(category));
}

// A platform refunds to the card that paid, so its bank transfer is what the household earned there.
function payout({ channel, name: words }: Reading, { brand }: Identity): Suggestion[] {
  const name = brand?.brand.name ?? "";
  const isPaidOut = channel === "transfer" || words.some(({ folded }) => /^(?:instant|driver|dasher)$/.test(folded));
  const category = isPaidOut ? PAYOUTS.find(([platforms]) => platforms.test(name))?.[1] : undefined;
  return category ? [suggestion("brand", category, 0.75, name)] : [];
}
