import { z } from "zod";
import { coverageOf } from "../../analysis/scope/coverage.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import { countryCode, currencyCode, isoDate, memberId, ownerText } from "../fields.ts";
import { warningList } from "../warnings.ts";
import { settingsWarnings } from "./coverage.ts";

export const userProfile = defineTool({
  name: "user_profile",
  title: "User profile",
  description: "Who is in the household, its country and currency, today's date, and how far back its ledger goes.",
  input: z.strictObject({}),
  output: z.object({
    today: isoDate,
    country: countryCode.nullable(),
    currency: currencyCode.nullable(),
    time_zone: ownerText,
    members: z.array(z.object({ id: memberId, name: ownerText, role: z.enum(["adult", "child"]) })),
    ledger: z
      .object({
        since: isoDate.describe("The first day that a statement covers"),
        until: isoDate,
        age_days: z.int().describe("From since to today"),
        account_count: z.int(),
        transaction_count: z.int(),
      })
      .nullable(),
    warnings: warningList,
  }),
  run: (household) => {
    const { today, settings, members } = household;
    return {
      today,
      country: settings.country,
      currency: settings.currency,
      time_zone: settings.timeZone,
      members: [...members],
      ledger: ledgerOf(household),
      warnings: settingsWarnings(household),
    };
  },
});

function ledgerOf(view: HouseholdView) {
  const ends = [...coverageOf(view).values()].flatMap(({ periods, first, last }) =>
    [periods[0]?.from, periods.at(-1)?.to, first, last].flatMap((date) => date ?? []),
  );
  const span = spanOf(ends);
  if (!span) return null;
  return {
    since: span.from,
    until: span.to,
    age_days: Math.max(0, daysBetween(span.from, view.today)),
    account_count: view.accounts.length,
    transaction_count: view.transactions.length,
  };
}
