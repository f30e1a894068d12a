import { eq } from "drizzle-orm";
import { message } from "../../base/messages/message.ts";
import type { AccountKind } from "../../base/money/statement.ts";
import { accounts } from "../../home/database/ledger-tables.ts";
import { faultHiding, mentionsOf } from "../../home/memory/account-mentions.ts";
import { parseMemory } from "../../home/memory/memory.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { accountNamed, freeName } from "../store/accounts.ts";
import type { LedgerChange } from "../store/write.ts";
import { suggestName } from "./account-name.ts";
import type { KnownAccount } from "./known-accounts.ts";
import { kindNoun } from "./notes.ts";
import { type FileReport, totalsOf } from "./report.ts";

/** Adds to an import's plan the renaming of each account whose kind changes, if an import made its name up. */
export async function withNamesFollowing(
  ports: Ports,
  known: readonly KnownAccount[],
  { statements, result }: LedgerChange<FileReport>,
): Promise<LedgerChange<FileReport>> {
  const taken = [...known.map(({ name }) => name), ...result.accounts.map(({ account }) => account)];
  for (const report of result.accounts) {
    const account = accountNamed(known, report.account);
    const stem = account && stemAs(account, report.type);
    if (!account || !stem || (await isInMemory(ports, account))) continue;
    const name = freeName(taken, stem);
    taken.push(name);
    Object.assign(report, { account: name, formerName: account.name });
    result.notes.push(message("import.renamed", { kind: kindNoun(report.type), former: account.name, account: name }));
    if (!result.dryRun) statements.push(ports.db.update(accounts).set({ name }).where(eq(accounts.id, account.id)));
  }
  return { statements, result: { ...result, ...totalsOf(result.accounts) } };
}

/** The name to suggest for an account as another kind. None if the user has renamed it, or it would not change. */
function stemAs({ name, type, records }: KnownAccount, other: AccountKind): string | undefined {
  const first = records.find(({ details }) => details.nameIsMadeUp);
  if (!first) return undefined;
  const nameAs = (kind: AccountKind) => suggestName(first.details, first.fileName, kind);
  const [before, after] = [nameAs(type), nameAs(other)];
  // A trailing count, as in "Checking 2", is dropped. A currency or last digits stay.
  const rest = /^( [A-Z]{3}| \d{4})?(?: \d\d?)?$/.exec(name.slice(before.length));
  return before !== after && name.startsWith(before) && rest ? after + (rest[1] ?? "") : undefined;
}

/** Whether the memory may name an account. An import does not edit the memory, so such an account keeps its name. */
async function isInMemory({ sidecar }: Ports, account: KnownAccount): Promise<boolean> {
  const memory = parseMemory((await sidecar.readHome()).memory);
  return mentionsOf(memory, account.name).length > 0 || faultHiding(memory, account.name) !== undefined;
}
