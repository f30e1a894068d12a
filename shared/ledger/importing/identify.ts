import { groupBy } from "../../base/collections/group.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { StatementFile } from "../statements/format.ts";
import { readFileName } from "./file-name.ts";
import { issuerOf } from "./issuers.ts";

/** A file whose accounts have the bank and the number that its layout, its name and its cards give away. */
export function identified(file: StatementFile, fileName: string): StatementFile {
  // A name cannot stand for each of several accounts.
  const { number, digits } = readFileName(file.statements.length === 1 ? fileName : "");
  const statements = file.statements.map((statement) => {
    const { account, layout } = statement;
    const found = {
      bank: account.bank ?? issuerOf(layout),
      number: account.number ?? number,
      likelyNumber: (account.number ?? number) ? undefined : (digits ?? mainCardOf(statement)),
    };
    return { ...statement, account: { ...account, ...found } };
  });
  return { ...file, statements };
}

/** The last digits of the card on most rows. A bank account's transfers have none, so it does not take its card's. */
function mainCardOf({ rows }: Statement): string | undefined {
  const cards = groupBy(rows, ({ spender }) => /\d{4}$/.exec(spender ?? "")?.[0]);
  if ((cards.get(undefined)?.length ?? 0) * 10 > rows.length) return undefined;
  return [...cards].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
