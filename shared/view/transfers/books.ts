import type { Rates } from "../../ledger/rates/rates.ts";
import type { Ledger } from "../../ledger/store/ledger.ts";
import type { Leg } from "./leg.ts";
import type { MentionFinder } from "./mentions.ts";
import type { Wordings } from "./wordings.ts";

/** What the search for transfers reads besides the rows: the accounts, the user's decisions, rates and text finders. */
export interface Books<Row extends Leg> {
  ledger: Pick<Ledger, "accounts" | "importedPeriods" | "transferDecisions">;
  rates: Rates;
  wordings: Wordings<Row>;
  mentionOf: MentionFinder;
  /** Whether the other party of a row is one of the household. */
  isWithHolder(row: Leg): boolean;
}
