import { compareText } from "../../../base/collections/group.ts";
import type { StatementAccount } from "../../../base/money/statement.ts";
import type { bankAccounts, bankLinks } from "../../../home/database/bank-tables.ts";
import type { ImportRecord } from "../import-record.ts";

/** When a link's import was last synced, with the available amount, limit and terms that the bank then gave. */
export function syncFactsOf({ importedAt, details }: Pick<ImportRecord, "importedAt" | "details">) {
  return { at: importedAt, ...details.standing, ...details.terms };
}

/** What reports need to know of the bank links. */
export function linkFactsOf(
  links: readonly (typeof bankLinks.$inferSelect)[],
  shown: readonly (typeof bankAccounts.$inferSelect)[],
  records: readonly ImportRecord[],
) {
  const synced = records.filter(({ details }) => details.linked);
  const accountsOf = (id: number) =>
    synced.filter((record) => shown.some(({ linkId, importId }) => linkId === id && importId === record.id));
  const named: (StatementAccount & { accountId?: number })[] = [
    ...links.filter(({ state }) => state !== "pending").map(({ label }) => ({ bank: label })),
    ...shown.filter(({ importId }) => importId === null).map(({ details }) => details),
    ...synced.map(({ accountId, details }) => ({ ...details.account, accountId })),
  ];
  return {
    consents: links.map(({ id, label, state, consentUntil }) => {
      return { id, label, state, consentUntil, accountIds: accountsOf(id).map(({ accountId }) => accountId) };
    }),
    /** The names that banks have for themselves and their accounts, also those left out or unlinked since. */
    named,
    /** What each account's latest sync said, and when. */
    lastSynced: new Map(
      synced
        .toSorted((a, b) => compareText(a.importedAt, b.importedAt))
        .map((record) => [record.accountId, syncFactsOf(record)]),
    ),
    /** Cards' latest statements, by account. */
    issued: new Map(synced.flatMap(({ accountId, details }) => (details.issued ? [[accountId, details.issued]] : []))),
  };
}
