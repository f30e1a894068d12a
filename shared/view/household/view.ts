import { BUILT_IN_CATEGORIES, type CategoryId } from "../../base/categories/tree.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Config } from "../../home/config/config.ts";
import type { Memory } from "../../home/memory/memory.ts";
import type { Member } from "../../home/memory/schemas/household.ts";
import { converterInto } from "../../ledger/rates/convert.ts";
import type { Rates } from "../../ledger/rates/rates.ts";
import type { Settings } from "../../ledger/settings/settings.ts";
import type { Account, Ledger } from "../../ledger/store/ledger.ts";
import { type Classification, classify } from "../classification/classify.ts";
import type { Recogniser } from "../merchants/recognise.ts";
import { withCashSpent } from "./cash-spent.ts";
import { type Entry, entriesOf } from "./entries.ts";

/** The household at one moment. Every analysis is a pure function of it. */
export interface HouseholdView extends Classification {
  today: IsoDate;
  config: Config;
  /** Whether the home is a restored copy, which sends nothing. */
  isCopy: boolean;
  settings: Settings;
  memory: Memory;
  members: readonly Member[];
  accounts: readonly Account[];
  /** The built-in categories and the household's own. */
  categories: ReadonlySet<CategoryId>;
  /** The stored facts that the rest is derived from. */
  ledger: Omit<Ledger, "rows">;
  /** Oldest first, pending ones included. */
  entries: readonly Entry[];
}

/** All that a view is derived from. */
interface Sources extends Pick<HouseholdView, "today" | "config" | "isCopy" | "settings" | "memory"> {
  ledger: Ledger;
  rates: Rates;
  recognise: Recogniser;
}

/** Derives the view from the stored facts. */
export function buildView({ ledger, rates, recognise, ...given }: Sources): HouseholdView {
  const { memory, settings } = given;
  const classification = classify(ledger, memory, recognise, rates);
  const converter = settings.currency ? converterInto(settings.currency, rates) : undefined;
  const { rows: _, ...facts } = ledger;
  return {
    ...given,
    members: memory.household?.members ?? [],
    accounts: ledger.accounts,
    categories: new Set([...BUILT_IN_CATEGORIES, ...ledger.ownCategories]),
    ledger: facts,
    ...classification,
    entries: withCashSpent(entriesOf(classification.transactions, converter)),
  };
}
