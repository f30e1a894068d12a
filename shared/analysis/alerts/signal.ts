import type { ENGLISH } from "../../base/messages/en/index.ts";
import { type Code, Message } from "../../base/messages/message.ts";
import type { ValuesOf } from "../../base/messages/values.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { AlertKind, AlertSeverity } from "../../home/database/alert-kinds.ts";
import type { Link } from "../../ledger/banks/links.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** A situation that holds today and is worth an alert. Its words are for the owner. */
export interface Signal {
  kind: AlertKind;
  /** Tells the situation from the others of its kind, and stays the same while its figures move. */
  key: string;
  severity: AlertSeverity;
  title: Message;
  detail: Message;
  /** What is at stake, without sign. */
  amount?: [Minor, Currency];
  /** The page of the web app on which it is dealt with. */
  link: string;
}

/** Gives today's signals on one topic, such as loans or budgets. */
export type SignalSource = (view: HouseholdView, links: readonly Link[]) => Signal[];

/** An event older than this many days raises no alert, so importing years of statements brings no flood. */
export const NEWS_DAYS = 45;

type Situation<Each = Code> = Each extends `alert.${infer Name}.detail` ? Name : never;
type Texts<Name extends string> = (typeof ENGLISH)[(`alert.${Name}` | `alert.${Name}.detail`) & Code];

/** A signal's title and detail: the messages `alert.NAME` and `alert.NAME.detail`, which share their values. */
export function says<Name extends Situation>(name: Name, values: ValuesOf<Texts<Name>, string | Message>) {
  const worded = (code: string) => new Message(code as Code, values as object);
  return { title: worded(`alert.${name}`), detail: worded(`alert.${name}.detail`) };
}

/** The page that shows exactly these transactions. */
export function linkTo(transactions: readonly Transaction[]): string {
  return `/transactions?ids=${transactions.map(({ id }) => id).join(",")}`;
}

/** An asset's or a loan's name in quotes. One that has none goes by its id: “flat lyon” for `flat-lyon`. */
export function quotedName({ id, name }: { id: string; name?: string | null }): string {
  return `“${name ?? id.replace(/[-_]+/g, " ")}”`;
}
