import { eq } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { bankLinks } from "../../home/database/bank-tables.ts";
import { isAmong } from "../../home/database/columns.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { isWithdrawn } from "../store/feeds/plan-rows.ts";
import { idsOf, loadHeldRows } from "../store/held-rows.ts";
import { writeLedger } from "../store/write.ts";
import { openCall } from "./call.ts";
import { connectorNamed } from "./connectors/index.ts";
import { hasCode } from "./faults.ts";
import { loadLinkedAccounts } from "./linked-accounts.ts";
import { type Link, requireLink } from "./links.ts";

/**
 * Ends a link's access at the service and forgets its credential. Its accounts and rows stay. `todo` is what the user
 * still has to do to end the access, or null if the service has ended it.
 */
export async function unlinkBank(ports: Ports, wanted: number | string, { force = false } = {}) {
  const link = await requireLink(ports.db, wanted);
  const connector = connectorNamed(link.provider);
  const call = await openCall(ports, link, true);
  const credential = await call.credential.read();
  const byHand = message("bank.withdraw", { service: connector.title });
  const revoke = async (secret: string) => {
    try {
      return await connector.revoke(call, secret);
    } catch (error) {
      if (hasCode(error, "bank_consent")) return undefined;
      if (force) return byHand;
      // Without the credential, nobody could try again.
      throw userError("revoke_failed.bank", { cause: call.explain(error).said });
    }
  };
  const withoutCredential = link.state === "pending" ? undefined : byHand;
  const todo = credential ? await revoke(credential) : withoutCredential;
  await forgetLink(ports, link);
  return { id: link.id, label: link.label, todo: todo ?? null };
}

/** Deletes a link, its secrets, and the hidden rows that its bank took back, unless the user edited them. */
export async function forgetLink({ db, sidecar }: Ports, { id, state }: Link): Promise<void> {
  const deleteSecrets = async () => {
    await sidecar.writeSecret(`bank_link_${id}`, null);
    await sidecar.writeSecret(`bank_visit_${id}`, null);
  };
  // A link that never began must go even when the keychain is what failed.
  await (state === "pending" ? deleteSecrets().catch(() => undefined) : deleteSecrets());
  await writeLedger(db, async () => {
    const withdrawn: number[] = [];
    for (const { record } of await loadLinkedAccounts(db, id)) {
      const held = record ? (await loadHeldRows(db, record.accountId)).held : [];
      withdrawn.push(...idsOf(held.filter((row) => isWithdrawn(row) && !row.awaitsTwin)));
    }
    const statements = [
      db.delete(transactions).where(isAmong(transactions.id, withdrawn)),
      db.delete(bankLinks).where(eq(bankLinks.id, id)),
    ];
    return { statements, result: undefined };
  });
}
