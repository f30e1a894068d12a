import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { AlertKind, AlertSeverity } from "../../home/database/alert-kinds.ts";
import type { Link } from "../../ledger/banks/links.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** A situation that holds today and is worth an alert. Its words are for the owner. */
export interface Signal {
  kind: AlertKind;
  /** Tells the situation from the others of its kind, and stays the same while its figures move. */
  key: string;
  severity: AlertSeverity;
  title: string;
  detail: string;
  /** What is at stake, without sign. */
  amount?: [Minor, Currency];
  /** The page of the web app on which it is dealt with. */
  link: string;
}

/** Gives the signals of one subject, from the engine that knows it. */
export type SignalSource = (view: HouseholdView, links: readonly Link[]) => Signal[];

/** Something that happened longer ago than this is history, not news. So years of it, imported at once, raise nothing. */
export const NEWS_DAYS = 45;
