import { writeLedger } from "../../ledger/store/write.ts";
import type { Services } from "../household/load.ts";
import { ownerLens } from "../household/owner-lens.ts";
import type { Id } from "./lookup.ts";
import { requireTransaction } from "./lookup.ts";
import { storeDecision } from "./store.ts";

/** Says whose a transaction is, over any rule; null leaves it to the rules again. Gives the member's id. */
export function assign(services: Services, id: Id, member: string | null): Promise<string | null> {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const result = member === null ? null : ownerLens(view).findMember(member);
    return { statements: storeDecision(services.db, requireTransaction(view, id).id, { member: result }), result };
  });
}
