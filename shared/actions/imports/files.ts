import { z } from "zod";
import type { Ports } from "../../home/ports/ports.ts";
import { listImports } from "../../ledger/importing/history.ts";
import { importFile } from "../../ledger/importing/import-file.ts";
import type { ImportOptions } from "../../ledger/importing/options.ts";
import { undoImport } from "../../ledger/store/undo-import.ts";
import { defineAction } from "../define-action.ts";
import { answers, optionsOf, typedCurrency } from "./answers.ts";

// `coach import` loads this file, so it imports neither the view nor the tools.

const fileToImport = z.strictObject({
  name: z.string(),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  answers,
  /** The currency for a file that names none, in place of the household's. */
  assumed_currency: typedCurrency.optional(),
  dry_run: z.boolean().optional(),
  on_progress: z.custom<ImportOptions["onProgress"]>().optional(),
});

/** Imports one file. Every file goes through here, whether it was named at the terminal or dropped on the web app. */
export function importAnswered(ports: Ports, file: z.output<typeof fileToImport>) {
  const more = { assumedCurrency: file.assumed_currency, dryRun: file.dry_run, onProgress: file.on_progress };
  return importFile(ports, file.bytes, { ...optionsOf(file.name, file.answers), ...more });
}

export const fileActions = {
  /** Imports a file at the terminal. The web app uses `upload_statement`, which turns refusals into questions. */
  import_file: defineAction({
    input: fileToImport,
    terminalOnly: true,
    run: (file, { services }) => importAnswered(services, file),
  }),

  /** The imported files, newest first. */
  list_imports: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => ({ files: (await listImports(services.db)).reverse() }),
  }),

  undo_import: defineAction({
    input: z.strictObject({
      id: z.int().optional().describe("Its number in coach import list; the latest if left out"),
      force: z.boolean().optional().describe("Undo it even if your edits to its rows are lost"),
      dry_run: z.boolean().optional().describe("Show what would go and change nothing"),
    }),
    run: ({ id, force, dry_run }, { services }) => undoImport(services.db, { id, force, dryRun: dry_run }),
  }),
};
