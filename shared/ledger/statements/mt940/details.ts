import type { StatementRow } from "../../../base/money/statement.ts";

/** What the `:86:` field says of its row. */
export type Details = Pick<
  StatementRow,
  "description" | "counterparty" | "counterpartyAccount" | "reference" | "bankType"
>;

/** The values of a text that `marker` divides, by the key that it captures. What comes before the first is under "". */
export function keyedValues(text: string, marker: RegExp): Map<string, string> {
  const [lead = "", ...rest] = text.split(marker);
  const values = new Map([["", lead]]);
  for (let index = 0; index < rest.length; index += 2) {
    const key = rest[index] as string;
    const earlier = values.get(key);
    values.set(key, `${earlier ? `${earlier} ` : ""}${rest[index + 1]}`);
  }
  return values;
}
