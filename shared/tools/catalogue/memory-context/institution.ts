import { z } from "zod";
import { wordsOf } from "../../../base/text/words.ts";
import { freeText } from "../../fields.ts";

const TYPE_BY_KIND: Record<string, string> = {
  mortgage: "mortgage lender",
  car_loan: "car lender",
  loa: "car-lease company",
  lld: "car-lease company",
  consumer_loan: "consumer lender",
  bnpl: "pay-later provider",
  account: "bank",
  regulated_savings: "bank",
  savings_account: "bank",
  employee_savings_plan: "plan manager",
  life_insurance_savings: "life-insurance provider",
  securities: "broker",
  pension: "pension provider",
  crypto: "crypto platform",
  energy: "energy supplier",
  water: "water supplier",
  telecom: "telecom operator",
  insurance_home: "insurer",
  insurance_car: "insurer",
  insurance_health: "insurer",
  insurance_other: "insurer",
  health: "insurer",
  streaming: "streaming service",
};

const BANKS: [type: string, names: RegExp][] = [
  [
    "online bank",
    /\b(bourso\w*|fortuneo|hello bank|monabanq|n 26|revolut|wise|monzo|starling|bunq|dkb|comdirect|fineco|ally|chime|sofi)\b/,
  ],
  [
    "regional bank",
    /\b(credit (agricole|mutuel|union)|caisse d epargne|banque populaire|\w*sparkasse|volksbank|raiffeisen\w*|bcc|building society)\b/,
  ],
];

/** A bank, lender, insurer or supplier. Where its name is withheld, its type is all that a model learns. */
export const institution = z
  .object({
    type: z.enum([...new Set([...Object.values(TYPE_BY_KIND), ...BANKS.map(([type]) => type), "provider"])]),
    name: freeText,
  })
  .optional();

/** An institution by its name, and the kind of item that it provides. */
export function institutionOf(name: string | null | undefined, kind?: string | null): z.infer<typeof institution> {
  if (!name) return undefined;
  const byKind = TYPE_BY_KIND[kind ?? ""] ?? "provider";
  const words = wordsOf(name).join(" ");
  const bank = /bank|lender/.test(byKind) ? BANKS.find(([, names]) => names.test(words)) : undefined;
  return { type: bank?.[0] ?? byKind, name };
}
