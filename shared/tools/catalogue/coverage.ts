import { z } from "zod";
import { coverageOf } from "../../analysis/scope/coverage.ts";
import { accountsIn } from "../../analysis/scope/scope.ts";
import { SETTING_SOURCES } from "../../ledger/settings/settings.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, countryCode, currencyCode, isoDate, ownerText } from "../fields.ts";
import type { Warning } from "../warnings.ts";
import { householdWarnings, warningList, warningsIf } from "../warnings.ts";

const source = z.enum(SETTING_SOURCES);

export const coverage = defineTool({
  name: "coverage",
  title: "Data coverage",
  description:
    "Today's date, the household's country and currency, and the days that each account's statements cover. " +
    "Read it first: a gap is missing data, not zero spending.",
  input: z.strictObject(scopeArguments),
  output: z.object({
    today: isoDate,
    country: countryCode.nullable(),
    country_source: source,
    currency: currencyCode.nullable(),
    currency_source: source,
    time_zone: ownerText,
    time_zone_source: source,
    accounts: z.array(
      z.object({
        account: accountName,
        transaction_count: z.int(),
        first: isoDate.nullable(),
        last: isoDate.nullable(),
        periods: z.array(periodField),
        gaps: z.array(periodField),
      }),
    ),
    warnings: warningList,
  }),
  run: (household, scope) => {
    const { country, currency, timeZone, sources } = household.settings;
    return {
      today: household.today,
      country,
      country_source: sources.country,
      currency,
      currency_source: sources.currency,
      time_zone: timeZone,
      time_zone_source: sources.timeZone,
      accounts: accountsIn(household, scope)
        .flatMap((account) => coverageOf(household).get(account) ?? [])
        .map((known) => ({ ...known, account: known.account.name, transaction_count: known.transactionCount })),
      warnings: settingsWarnings(household),
    };
  },
});

/** The household's warnings, and one more if its country, currency or time zone is only assumed. */
export function settingsWarnings(view: HouseholdView): Warning[] {
  const isAssumed = Object.values(view.settings.sources).some((origin) => origin !== "declared");
  return [...householdWarnings(view), ...warningsIf({ settings_assumed: isAssumed })];
}
