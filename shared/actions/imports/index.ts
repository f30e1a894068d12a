import { z } from "zod";
import { EXPORT_FORMATS } from "../../analysis/export/export.ts";
import { userError } from "../../base/errors/user-error.ts";
import { defineAction } from "../define-action.ts";
import { exportHome } from "../export-home.ts";
import { typedCurrency } from "./answers.ts";
import { type DropPreview, drop } from "./drop.ts";
import { fileActions } from "./files.ts";
import { dropped, takeFile } from "./take-file.ts";

export const importActions = {
  ...fileActions,

  /** Reads a bank file, and unless it is a dry run imports it. Gives the outcome, or what the user must settle first. */
  upload_statement: defineAction({
    input: z.strictObject({
      ...dropped.shape,
      // Another file may have given the household its currency since this one was shown.
      shown_currency: typedCurrency.optional(),
      dry_run: z.boolean().default(false),
    }),
    run({ shown_currency, dry_run, ...file }, { services, isDemo }) {
      if (isDemo) throw userError("in_demo.import");
      return takeFile(services, file, shown_currency, dry_run);
    },
  }),

  /** What importing some files one after another, and then changing their accounts, would do. It stores nothing. */
  upload_preview: defineAction({
    input: drop,
    run(files, { services, isDemo }) {
      if (isDemo) throw userError("in_demo.import");
      return services.sidecar.previewDrop(files) as Promise<DropPreview>;
    },
  }),

  export_ledger: defineAction({
    input: z.strictObject({ format: z.enum(EXPORT_FORMATS), decimal_comma: z.boolean().optional() }),
    async run({ format, decimal_comma: decimalComma }, { services }) {
      const { chunks } = await exportHome(services, { format, decimalComma });
      return { text: [...chunks].join("") };
    },
  }),
};
