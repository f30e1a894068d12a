import { z } from "zod";
import {
  count,
  country,
  currency,
  date,
  holders,
  inOrder,
  listOf,
  ownName,
  pattern,
  percent,
  size,
  slug,
  text,
  unknownAllowed,
  year,
} from "./parts.ts";

export const ASSET_KINDS = [
  "regulated_savings",
  "savings_account",
  "employee_savings_plan",
  "life_insurance_savings",
  "securities",
  "pension",
  "crypto",
  "cash",
  "vehicle",
  "real_estate",
  "real_estate_rental",
  "other",
] as const;

const commitment = z
  .looseObject(
    unknownAllowed({
      start_date: date,
      years: count,
      end_date: date,
      surface_m2: size,
      rent_cap_m2: size,
      rent_cap_monthly: size,
      tenant_income_limit: size,
      tenant_income: size,
      reduction_rate_pct: percent,
      reduction_base_cap: size,
      reduction_first_year: count,
      reduction_schedule: z.array(z.strictObject({ years: count, yearly_rate_pct: percent })),
      extension: z.looseObject(
        unknownAllowed({
          decision: z.enum(["undecided", "extend", "not_extend"]),
          years: count,
          additional_rate_pct: percent,
          decided_on: date,
          note: text,
        }),
      ),
    }),
  )
  .superRefine(inOrder("start_date", "end_date"));

const rental = unknownAllowed({
  account: text.describe("The name of the property's bank account"),
  loan: slug.describe("The id of its liability"),
  scheme: text.describe("The name of its tax scheme, or none"),
  furnished: z.boolean(),
  residential: z.boolean().describe("Let as a home, to a private person"),
  through_company: z.boolean().describe("Held through a property company; directly, if unset"),
  reel_election: z
    .union([year, z.literal(false)])
    .describe("France: the first income year for which actual costs were chosen, or false"),
  rent_monthly: size,
  property_manager: text,
  commitment,
  market_rate: z.looseObject(unknownAllowed({ rate_pct: percent, as_of: date, source: text })),
  vacancies: z.array(
    z.strictObject({ start: date, end: date.nullish(), note: text.nullish() }).superRefine(inOrder("start", "end")),
  ),
});

const asset = z.looseObject({
  id: slug,
  ...ownName,
  kind: z.enum(ASSET_KINDS),
  ...unknownAllowed({
    balance: size.describe("Wins over value"),
    value: size,
    currency: currency.describe("The household's, if unset"),
    as_of: date,
    provider: text,
    liquidity: text,
    connected: z.boolean().describe("Its bank account is in the ledger, and it counts through that account"),
    bank_match: pattern,
    contribution_monthly: size,
    count,
    opened: z.union([date, year]),
    bank: text,
    employer: text,
    description: text,
    purchase_price: size,
    purchase_date: date,
    country: country.describe("Where a property stands; the household's, if unset"),
    main_home: z.boolean().describe("The household lives in it"),
    notes: text,
  }),
  ...holders,
  ...rental,
});

export const assetsSchema = z.strictObject({ assets: listOf(asset) });

export type Asset = z.infer<typeof asset>;
