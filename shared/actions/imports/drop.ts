import { z } from "zod";
import { groupBy } from "../../base/collections/group.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { Message } from "../../base/messages/message.ts";
import { ACCOUNT_TYPES } from "../../home/database/ledger-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { editAccount } from "../../ledger/store/edit-account.ts";
import { typedCurrency } from "./answers.ts";
import { planDrop } from "./drop-currency.ts";
import { foundAccount, type Part } from "./found-account.ts";
import { causeOf } from "./questions.ts";
import { type Dropped, dropped, takeFile } from "./take-file.ts";

const change = z.strictObject({
  name: z.string().max(200).optional(),
  type: z.enum(ACCOUNT_TYPES).optional(),
  currency: typedCurrency.optional(),
  spending_sign: z.enum(["negative", "positive"]).optional(),
});

/** A drop: the files that the user dropped on the web app together. */
export const drop = z.strictObject({
  files: z.array(
    dropped.extend({
      /** What to change about the accounts that this file is the first to reach, by their place in the file. */
      changes: z.record(z.string(), change).default({}),
    }),
  ),
  /** The currency that the user chose for the files that name none. */
  currency: typedCurrency.optional(),
});

export type Drop = z.output<typeof drop>;
export type DropPreview = Awaited<ReturnType<typeof tryDrop>>;

/**
 * Imports the files one after another, makes the changes, and describes what came of it. It really writes, so that
 * each file meets the accounts of those before it: call it only on a database whose writes are then taken back.
 */
export async function tryDrop(ports: Ports, given: Drop) {
  const { currency, queue } = await planDrop(ports, given.files, given.currency);
  const files = [];
  const parts: Part[] = [];
  for (const upload of queue) {
    const file = given.files.indexOf(upload);
    const outcome = await tryFile(ports, upload, currency);
    files.push({ file, ...outcome });
    for (const [place, counts] of outcome.report?.accounts.entries() ?? [])
      addPart(parts, { ...counts, file, place, importId: outcome.report?.import_id ?? null }, counts.formerName);
  }

  const accounts = [];
  for (const [name, own] of groupBy(parts, ({ account }) => account)) {
    const [{ file, place }] = own as [Part];
    const { spending_sign: spendingSign, ...fields } = given.files[file]?.changes[place] ?? {};
    const edited = await editAccount(ports.db, name, { ...fields, spendingSign }).catch(refusalOf);
    const [now, problem] = edited instanceof Message ? [name, edited] : [edited.account.name, null];
    accounts.push({ ...(await foundAccount(ports.db, now, own)), found_as: name, problem });
  }
  return { currency, files, accounts };
}

/** Adds a part. One that renames its account goes before the account's other parts, and gives them the new name. */
function addPart(parts: Part[], part: Part, formerName: string | undefined): void {
  const earlier = parts.filter(({ account }) => account === formerName);
  parts.splice(earlier[0] ? parts.indexOf(earlier[0]) : parts.length, 0, part);
  for (const each of earlier) each.account = part.account;
}

async function tryFile(ports: Ports, upload: Dropped, assumedCurrency: string | undefined) {
  const outcome = await takeFile(ports, upload, assumedCurrency).catch(refusalOf);
  return outcome instanceof Message
    ? { report: null, question: null, problem: outcome }
    : { ...outcome, problem: null };
}

function refusalOf(error: unknown): Message {
  if (error instanceof UserError) return causeOf(error);
  throw error;
}
