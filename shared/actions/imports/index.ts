import { z } from "zod";
import { UserError } from "../../errors/user-error.ts";
import { exportChunks } from "../../export/export.ts";
import { EXPORT_FORMATS } from "../../export/formats.ts";
import { listImports } from "../../importing/history.ts";
import { importFile } from "../../importing/import-file.ts";
import { NAMES_NO_CURRENCY } from "../../importing/notes.ts";
import type { FileReport } from "../../importing/report.ts";
import { undoImport } from "../../ledger/undo-import.ts";
import { toMajor } from "../../money/amount.ts";
import { loadTypedRates } from "../../rates/typed-rates.ts";
import { currencyCode } from "../../tools/fields.ts";
import { defineAction } from "../define-action.ts";
import { bytesOf, uploadedFile } from "../upload.ts";
import { answers, questionOf } from "./questions.ts";

const MOST_SKIPPED_SHOWN = 20;

export const importActions = {
  /** Reads a bank file, and unless it is a dry run imports it. Gives the outcome, or what the user must settle first. */
  upload_statement: defineAction({
    input: z.strictObject({
      file: uploadedFile,
      answers: answers.default({}),
      // Another file may have given the household its currency since this one was shown.
      shown_currency: currencyCode.optional(),
      dry_run: z.boolean().default(false),
    }),
    async run({ file, answers: given, shown_currency: assumedCurrency, dry_run: dryRun }, { services, isDemo }) {
      if (isDemo) throw new UserError("in_demo", "Leave the demo first, so that your file goes with your own data.");
      const { date_order: dateOrder, decimal, spending_sign: spendingSign, new_number: newNumber, ...rest } = given;
      const choices = { dateOrder, decimal, spendingSign };
      try {
        const options = { ...rest, fileName: file.name, choices, newNumber, assumedCurrency, dryRun };
        return { report: shown(await importFile(services, bytesOf(file), options)), question: null };
      } catch (error) {
        const question = questionOf(error);
        if (!question) throw error;
        return { report: null, question };
      }
    },
  }),

  list_imports: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => ({ files: (await listImports(services.db)).reverse() }),
  }),

  undo_import: defineAction({
    input: z.strictObject({ id: z.int(), force: z.boolean().optional(), dry_run: z.boolean().optional() }),
    run: ({ id, force, dry_run }, { services }) => undoImport(services.db, { id, force, dryRun: dry_run }),
  }),

  export_ledger: defineAction({
    input: z.strictObject({ format: z.enum(EXPORT_FORMATS), decimal_comma: z.boolean().optional() }),
    async run({ format, decimal_comma: decimalComma }, { services }) {
      const [view, rates] = await Promise.all([services.view(), loadTypedRates(services.db)]);
      return { text: [...exportChunks(view, rates, { format, decimalComma })].join("") };
    },
  }),
};

function shown({ importId, format, added, reading, warnings, notes, skipped, accounts, preview }: FileReport) {
  return {
    import_id: importId,
    format,
    added,
    reading,
    warnings,
    notes: notes.filter((note) => !note.startsWith(NAMES_NO_CURRENCY)),
    currency_assumed: notes.some((note) => note.startsWith(NAMES_NO_CURRENCY)),
    skipped: skipped.slice(0, MOST_SKIPPED_SHOWN),
    skipped_count: skipped.length,
    accounts: accounts.map(({ sumMinor, balance, ...counts }) => ({
      ...counts,
      net: toMajor(sumMinor, counts.currency),
      balance: balance && { amount: toMajor(balance.amountMinor, counts.currency), date: balance.date },
    })),
    preview: preview.map(({ date, description, amountMinor, currency, pending }) => ({
      date,
      description,
      amount: toMajor(amountMinor, currency),
      currency,
      pending,
    })),
  };
}
