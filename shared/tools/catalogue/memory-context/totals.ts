import { z } from "zod";
import { ASSET_KINDS } from "../../../home/memory/schemas/assets.ts";
import { LIABILITY_KINDS } from "../../../home/memory/schemas/liability.ts";
import { amount, currencyCode, isoDate, itemId } from "../../fields.ts";
import { warningList } from "../../warnings.ts";

// The shapes of `manualTotals`, shared by the context and `coach memory totals`.

const known = amount.nullable();
const figure = { currency: currencyCode, as_of: isoDate.nullable(), stale: z.boolean().describe("Old or undated") };

export const assetFigures = {
  id: itemId("asset"),
  kind: z.enum(ASSET_KINDS),
  value: known,
  ...figure,
  connected: z.boolean().describe("It counts through its bank account, and is in no total here"),
};

export const liabilityFigures = {
  id: itemId("liability"),
  kind: z.enum(LIABILITY_KINDS),
  outstanding: known.describe("Capital due; a lease has none"),
  ...figure,
  monthly_payment: known,
  ended: z.boolean(),
};

export const totalFields = {
  totals: z
    .array(
      z.object({
        currency: currencyCode,
        assets: known,
        outstanding: known,
        monthly_payments: known,
        assets_by_kind: z.array(z.object({ kind: assetFigures.kind, total: known })),
        outstanding_by_kind: z.array(z.object({ kind: liabilityFigures.kind, total: known })),
      }),
    )
    .describe("Of the known figures, without bank accounts. Never add two currencies up"),
  unknown: z
    .object({
      asset_values: z.array(assetFigures.id),
      outstanding: z.array(liabilityFigures.id),
      monthly_payments: z.array(liabilityFigures.id),
    })
    .describe("What the totals lack"),
};

export const totalsReport = z.object({
  ...totalFields,
  assets: z.array(z.object(assetFigures)),
  liabilities: z.array(z.object(liabilityFigures)),
  warnings: warningList,
});
