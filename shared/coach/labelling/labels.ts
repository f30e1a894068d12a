import { userError } from "../../base/errors/user-error.ts";
import { insertMany } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { merchantLabels } from "../../home/database/label-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import { askOnce } from "../agent/ask-once.ts";
import { type Label, labelsIn } from "./reply.ts";
import { INSTRUCTIONS, type LabelRequest } from "./request.ts";

/** Sends one request to the household's model, and stores the valid labels of its reply. */
export async function labelMerchants(ports: Ports, { merchants, message }: LabelRequest): Promise<Label[]> {
  const { config } = await ports.sidecar.readHome();
  const reply = await askOnce(ports, config, "classify", { instructions: INSTRUCTIONS, text: message });
  const labels = labelsIn(reply.text, merchants);
  if (labels.length === 0) throw userError("no_answer.labels", { isCut: reply.stop === "max_tokens" });
  await storeLabels(ports.db, labels, reply.model, (await loadSettings(ports)).today);
  return labels;
}

/** Removes every label that a model gave, and says how many there were. */
export function forgetLabels(db: Database): Promise<number> {
  return writeLedger(db, async () => {
    const count = await db.$count(merchantLabels);
    return { statements: count > 0 ? [db.delete(merchantLabels)] : [], result: count };
  });
}

function storeLabels(db: Database, labels: Label[], model: string, labelledOn: string): Promise<void> {
  return writeLedger(db, async () => {
    // Another run may have labelled some of them while the model was writing.
    const stored = new Set((await db.select().from(merchantLabels)).map(({ merchantKey }) => merchantKey));
    const rows = labels
      .filter(({ merchant }) => !stored.has(merchant.key))
      .map(({ merchant, ...opinion }) => ({ merchantKey: merchant.key, ...opinion, model, labelledOn }));
    return { statements: insertMany(db, merchantLabels, rows), result: undefined };
  });
}
