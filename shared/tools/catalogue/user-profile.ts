import { z } from "zod";
import { coverageOf } from "../../analysis/scope/coverage.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import { countryCode, currencyCode, isoDate, memberId, ownerText } from "../fields.ts";
import { householdWarnings, warning, warningList } from "../warnings.ts";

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
    const isAssumed = Object.values(settings.sources).some((source) => source !== "declared");
    return {
      today,
      country: settings.country,
      currency: settings.currency,
      time_zone: settings.timeZone,
      members: members.map(({ id, name, role }) => ({ id, name, role })),
      ledger: ledgerOf(household),
      warnings: [...householdWarnings(household), ...(isAssumed ? [warning("settings_assumed")] : [])],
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
