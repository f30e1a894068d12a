import type { ToolResult } from "../../shared/tools/registry.ts";
import { printSection } from "./parts.ts";
import { moneyIn } from "./wording.ts";

type Forecast = ToolResult<"forecast">;
type Event = Forecast["largest_events"][number];

/** Whom an event is paid to or comes from. */
export function partyText({ merchant, other_account, kind }: Event): string {
  return other_account ?? merchant ?? kind.replace("_", " ");
}

/** Prints dated payments under a heading, if there are any. */
export function printEvents(heading: string, events: Event[], currency: string): void {
  printSection(events, [
    [heading, ({ date }) => date],
    ["", partyText],
    ["Account", ({ account }) => account],
    ["Amount", ({ amount }) => moneyIn(currency)(amount), "right"],
    ["", ({ overdue_since, kind }) => (overdue_since ? `overdue since ${overdue_since}` : kind.replace("_", " "))],
  ]);
}

/** Prints each card's debt, days and next payment, if there are any cards. */
export function printCards(cards: Forecast["cards"]): void {
  const day = (number: number, source: string) => (source === "assumed" ? `${number}?` : String(number));
  printSection(cards, [
    ["Card", ({ card }) => card],
    ["Owed", ({ owed, currency }) => moneyIn(currency)(owed), "right"],
    ["Closes", (card) => day(card.closing_day, card.closing_day_source), "right"],
    ["Due", (card) => day(card.due_day, card.due_day_source), "right"],
    ["Paid", ({ pays }) => pays.replace("_", " ")],
    ["Next payment", ({ next_payments: [next], currency }) => moneyIn(currency)(next?.amount_due), "right"],
    ["On", ({ next_payments: [next] }) => (next ? `${next.due_date}${next.overdue ? " (overdue)" : ""}` : "-")],
  ]);
}
