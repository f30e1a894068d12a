import { z } from "zod";
import { EXPORT_FORMATS } from "../../analysis/export/formats.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { listImports } from "../../ledger/importing/history.ts";
import { undoImport } from "../../ledger/store/undo-import.ts";
import { currencyCode } from "../../tools/fields.ts";
import { defineAction } from "../define-action.ts";
import { exportHome } from "../export-home.ts";
import { type DropPreview, drop } from "./drop.ts";
import { dropped, takeFile } from "./take-file.ts";

export const importActions = {
  /** Reads a bank file, and unless it is a dry run imports it. Gives the outcome, or what the user must settle first. */
  upload_statement: defineAction({
    input: z.strictObject({
      ...dropped.shape,
      // Another file may have given the household its currency since this one was shown.
      shown_currency: currencyCode.optional(),
      dry_run: z.boolean().default(false),
    }),
    run({ shown_currency: assumedCurrency, dry_run: dryRun, ...file }, { services, isDemo }) {
      refuseInDemo(isDemo);
      return takeFile(services, file, { assumedCurrency, dryRun });
    },
  }),

  /** What importing some files one after another, and then changing their accounts, would do. It stores nothing. */
  upload_preview: defineAction({
    input: drop,
    run(files, { services, isDemo }) {
      refuseInDemo(isDemo);
      return services.sidecar.previewDrop(files) as Promise<DropPreview>;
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
      const { chunks } = await exportHome(services, { format, decimalComma });
      return { text: [...chunks].join("") };
    },
  }),
};

function refuseInDemo(isDemo: boolean): void {
  if (isDemo) throw new UserError("in_demo", "Leave the demo first, so that your file goes with your own data.");
}
