import { groupBy } from "../../base/collections/group.ts";
import { fold, oneLine } from "../../base/text/words.ts";
import type { Database } from "../../home/database/database.ts";
import { accounts, imports } from "../../home/database/ledger-tables.ts";
import { accountNamed } from "../store/accounts.ts";
import { type ImportRecord, learnedFrom } from "../store/import-record.ts";
import type { Account } from "../store/ledger.ts";
import { readFileName } from "./file-name.ts";

/** An account with its imports, oldest first. */
export interface KnownAccount extends Account {
  records: ImportRecord[];
}

/** Every account with its imports. */
export async function loadKnownAccounts(db: Database): Promise<KnownAccount[]> {
  const [accountList, records] = await db.batch([
    db.select().from(accounts).orderBy(accounts.id),
    db.select().from(imports).orderBy(imports.id),
  ]);
  const byFile = groupBy(records, ({ fileId }) => fileId);
  const named = records.map((record) => (byFile.get(record.fileId)?.length === 1 ? withNumberInName(record) : record));
  const byAccount = groupBy(named, ({ accountId }) => accountId);
  return accountList.map((account) => {
    const own = byAccount.get(account.id) ?? [];
    return { ...account, number: account.number ?? learnedFrom(own).number, records: own };
  });
}

/** Homes from before file names were read still hold those names, and with them the accounts' numbers. */
function withNumberInName(record: ImportRecord): ImportRecord {
  const { account, linked } = record.details;
  if (linked || account.number || account.likelyNumber) return record;
  const { number, digits } = readFileName(record.fileName);
  const said = { ...account, number, likelyNumber: number ? undefined : digits };
  return { ...record, details: { ...record.details, account: said } };
}

/** The account with a name, or the one that files imported under that name went to. */
export function knownAs(known: readonly KnownAccount[], name: string | undefined): KnownAccount | undefined {
  if (name === undefined) return undefined;
  const isAlias = ({ details }: ImportRecord) => details.alias && fold(details.alias) === fold(oneLine(name));
  return accountNamed(known, name) ?? known.find(({ records }) => records.some(isAlias));
}
