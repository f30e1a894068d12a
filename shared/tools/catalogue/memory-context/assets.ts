import { z } from "zod";
import { assetLine } from "../../../analysis/scope/manual-totals.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountName, amount, isoDate, itemId, memberId } from "../../fields.ts";
import { institution, institutionOf } from "./institution.ts";
import { accountOf, day, holdersOf, inMinor, number, text } from "./section.ts";
import { assetFigures } from "./totals.ts";

const commitment = z.object({
  start_date: day,
  years: number,
  end_date: day,
  rent_cap_monthly: amount.optional(),
  reduction_rate_pct: number,
  extension: z.object({ decision: z.enum(["undecided", "extend", "not_extend"]).nullish(), years: number }).nullish(),
});

export const asset = z.object({
  ...assetFigures,
  provider: institution,
  holders: z.array(memberId),
  contribution_monthly: amount.optional(),
  purchase_price: amount.optional(),
  purchase_date: day,
  liquidity: text,
  description: text,
  account: accountName.optional(),
  loan: itemId("liability").nullish(),
  scheme: text,
  rent_monthly: amount.optional(),
  commitment: commitment.nullish(),
  vacancies: z.array(z.object({ start: isoDate, end: day })).nullish(),
  notes: text,
});

/** An asset as the context shows it. */
export function assetOf(view: HouseholdView, item: Asset): z.infer<typeof asset> {
  const line = assetLine(view, item);
  const { commitment: terms } = item;
  return {
    ...item,
    ...line,
    ...inMinor(item, ["contribution_monthly", "purchase_price", "rent_monthly"], line.currency),
    provider: institutionOf(item.provider ?? item.bank, item.kind),
    holders: holdersOf(item),
    account: accountOf(view, item.account),
    commitment: terms && { ...terms, ...inMinor(terms, ["rent_cap_monthly"], line.currency) },
  };
}
