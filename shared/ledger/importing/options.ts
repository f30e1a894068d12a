import type { Currency } from "../../base/money/currency.ts";
import type { AccountKind, ReadChoices } from "../../base/money/statement.ts";

/** What the user says about a file. Only its name is needed. */
export interface ImportOptions {
  fileName: string;
  account?: string;
  /** The currency of a file that names none. */
  currency?: Currency;
  /** Used in place of the household's currency, where neither the file nor its account has one. */
  assumedCurrency?: Currency;
  type?: AccountKind;
  choices?: ReadChoices;
  /** Leaves out the transactions that cannot be read, which otherwise stop the import. */
  skipUnreadable?: boolean;
  /** The named account has a new number, as after a replaced card. */
  newNumber?: boolean;
  /** The named account is not the one that the file resembles. */
  separate?: boolean;
  /** The file is the named account's, though its kind, rows or balance speak against it. */
  sameAccount?: boolean;
  dryRun?: boolean;
  /** Told of each step before it starts. */
  onProgress?(step: ImportStep): void;
}

export type ImportStep = { step: "reading" } | { step: "matching" | "saving"; rows: number };
