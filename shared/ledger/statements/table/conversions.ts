import { Message } from "../../../base/messages/message.ts";
import type { DecimalMark } from "../values/written-number.ts";
import type { Entry } from "./entry.ts";
import { numberRole } from "./header-words.ts";
import type { Layout } from "./layout.ts";
import { cellAt } from "./row.ts";
import { moneyReader } from "./row-money.ts";
import { anyOf } from "./vocabulary.ts";

const TARGET = anyOf("target exchange_to");

/**
 * For a table whose rows have a source amount, a target amount and a direction: turns each row into what it did to the
 * owner's balances. Money out left the source, money in reached the target, and a conversion did both.
 */
export function legsReader({ columns, money }: Layout, mark: DecimalMark): ((entry: Entry) => Entry[]) | undefined {
  const targets = columns.filter(({ label }) => TARGET.test(label) && !/\bfee\b/.test(label));
  const column = targets.find(({ kind, label }) => kind === "number" && numberRole(label) === "foreign");
  const currency = targets.find((target) => money.currencies.includes(target));
  if (!column || !currency || !money.direction) return undefined;
  const readTarget = moneyReader({ parts: [{ column, factor: 1 }], isSided: false }, { ...money, currency }, mark);

  return (entry) => {
    const target = readTarget(entry.row, entry.title.fallback);
    if (entry.side === "debit" || target instanceof Message) return [entry];
    const received: Entry = { ...entry, ...target, side: "credit" };
    const isExchanged = target.currency !== entry.currency;
    if (entry.side === "credit") return [isExchanged ? received : entry];
    return cellAt(entry.row, money.direction) ? [{ ...entry, side: "debit" }, received] : [entry];
  };
}
