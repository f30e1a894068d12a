import { memoize } from "../../base/collections/memoize.ts";
import { dateIn, type IsoDate } from "../../base/dates/dates.ts";
import { type Message, message } from "../../base/messages/message.ts";
import { countryOfCurrency, currencyOfCountry } from "../../base/money/countries.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { HouseholdFile } from "../../home/memory/schemas/household.ts";
import type { HomeState } from "../../home/ports/ports.ts";
import type { Account } from "../store/ledger.ts";

export const SETTING_SOURCES = ["declared", "first_file", "system", "unknown"] as const;
type SettingSource = (typeof SETTING_SOURCES)[number];

/** Where the household lives, and how we know. */
export interface Settings {
  country: string | null;
  /** Null only before the first import, on a system with no country. */
  currency: Currency | null;
  timeZone: string;
  sources: Record<"country" | "currency" | "timeZone", SettingSource>;
}

// Budgets and goals are in the household's currency, so a close race must not change it with each import.
const CLEAR_LEAD = 2;

/** The account that stands for the household: the first, unless another currency has far more rows than its own. */
export function mainAccountOf(
  accounts: readonly Account[],
  rowsIn: (currency: Currency) => number,
): Account | undefined {
  const [first] = accounts;
  if (!first || accounts.every(({ currency }) => currency === first.currency)) return first;
  const merit = memoize((currency: Currency) => rowsIn(currency) * (currency === first.currency ? CLEAR_LEAD : 1));
  return accounts.toSorted((a, b) => merit(b.currency) - merit(a.currency))[0];
}

/** What `household.yaml` says, else what the main account shows, else the system's own settings. */
export function settingsOf(
  declared: HouseholdFile | null,
  main: Account | undefined,
  system: HomeState["system"],
): Settings {
  const currencyOf = (country: string | null | undefined) => (country ? currencyOfCountry(country) : null);
  const [currency, currencySource] = firstKnown(
    declared?.currency ?? currencyOf(declared?.country),
    main?.currency,
    currencyOf(system.country),
  );
  // A system set to US English says nothing about a household that banks in euros.
  const systemCountry = currencyOf(system.country) === currency ? system.country : null;
  const accountCountry = main && (countryOfIban(main.number) ?? countryOfCurrency(main.currency));
  const [country, countrySource] = firstKnown(declared?.country, accountCountry, systemCountry);
  return {
    country,
    currency,
    timeZone: declared?.timezone ?? system.timeZone,
    sources: { country: countrySource, currency: currencySource, timeZone: declared?.timezone ? "declared" : "system" },
  };
}

/** Today in the household's time zone, unless `COACH_TODAY` says otherwise. */
export function todayOf(home: HomeState, settings: Settings, now: Date): IsoDate {
  return home.fixedToday ?? dateIn(settings.timeZone, now);
}

/** A sentence on the settings that were guessed, or null if the household has declared them all. */
export function describeGuesses({ country, currency, timeZone, sources }: Settings): Message | null {
  const guesses = Object.entries({ country, currency, timeZone }).flatMap(([setting, value]) => {
    const source = sources[setting as keyof typeof sources];
    return source === "declared" ? [] : message("import.guess", { setting, source, value: value ?? "" });
  });
  return guesses.length > 0 ? message("import.guesses", { guesses }) : null;
}

type Maybe = string | null | undefined;

function firstKnown(declared: Maybe, fromFile: Maybe, fromSystem: Maybe): [string | null, SettingSource] {
  if (declared) return [declared, "declared"];
  if (fromFile) return [fromFile, "first_file"];
  return fromSystem ? [fromSystem, "system"] : [null, "unknown"];
}

/** The country of an account's number, if that is an IBAN. */
export function countryOfIban(number: string | null | undefined): string | undefined {
  return /^([A-Z]{2})\d{2}[A-Z0-9]{11,30}$/.exec(number ?? "")?.[1];
}
