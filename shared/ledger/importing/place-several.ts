import type { Statement } from "../../base/money/statement.ts";
import { checkName, freeName } from "../store/accounts.ts";
import { detailOf, suggestName } from "./account-name.ts";
import { hasNumberOf } from "./account-numbers.ts";
import { kindOf } from "./kind.ts";
import { type KnownAccount, knownAs } from "./known-accounts.ts";
import type { ImportOptions } from "./options.ts";
import type { Placement } from "./place-statement.ts";
import type { Evidence } from "./recognise-account.ts";

/**
 * Chooses the accounts for a file that holds several. Each is known by its number or its rows where it can be.
 * The name that the user gave goes to the first of the others that it fits, and is the stem of the rest.
 */
export async function placeSeveral(
  statements: readonly Statement[],
  known: readonly KnownAccount[],
  evidenceOf: (statement: Statement) => Evidence,
  options: ImportOptions,
): Promise<Placement[]> {
  const overruling = options.account !== undefined;
  const recognised = options.separate
    ? []
    : await Promise.all(statements.map((statement) => evidenceOf(statement).recognise({ overruling })));
  const used = new Set(recognised.map((found) => found?.account));
  for (const [index, statement] of overruling || options.separate ? [] : statements.entries()) {
    const { found } = recognised[index] ? {} : await evidenceOf(statement).resemble(options);
    if (!found || used.has(found.account)) continue;
    recognised[index] = found;
    used.add(found.account);
  }
  const names = known.map(({ name }) => name);

  const placeByName = async (statement: Statement): Promise<Placement> => {
    const { fileName } = options;
    const stem = checkName(options.account ?? suggestName(statement, fileName, kindOf(statement, fileName)));
    const detail = detailOf(statement, statements);
    const namesakes = [`${stem} ${detail}`, stem].flatMap((name) => knownAs(known, name) ?? []);
    const fitting = namesakes.filter((account) => !used.has(account) && fits(account, statement, options));
    const [account] = overruling ? fitting : await evidenceOf(statement).having(fitting, ["heavy", "some", "none"]);
    if (account) {
      used.add(account);
      return { statement, name: account.name, account, foundBy: "name" };
    }
    const name = freeName(names, stem, stem.endsWith(detail) ? "" : detail);
    names.push(name);
    return { statement, name };
  };

  const placements: Placement[] = [];
  for (const [index, statement] of statements.entries()) {
    const found = recognised[index];
    placements.push(found ? { statement, name: found.account.name, ...found } : await placeByName(statement));
  }
  return joinedByAccount(placements);
}

function fits(account: KnownAccount, statement: Statement, { newNumber }: ImportOptions): boolean {
  const labels = account.records.flatMap(({ details }) => details.account.name ?? []);
  const { name } = statement.account;
  return (
    account.currency === statement.currency &&
    (newNumber || hasNumberOf(account, statement) !== false) &&
    (!name || labels.length === 0 || labels.includes(name))
  );
}

// After a merge, two cards of one file are one account, and must be matched with it together.
function joinedByAccount(placements: Placement[]): Placement[] {
  const byName = new Map<string, Placement>();
  for (const placement of placements) {
    const first = byName.get(placement.name);
    const rows = first?.statement.rows.concat(placement.statement.rows);
    byName.set(placement.name, first && rows ? { ...first, statement: { ...first.statement, rows } } : placement);
  }
  return [...byName.values()];
}
