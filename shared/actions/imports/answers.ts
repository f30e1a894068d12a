import { z } from "zod";
import { parseCurrency } from "../../base/money/currency.ts";
import type { ImportOptions } from "../../ledger/importing/options.ts";

/** A currency as the user typed or chose it. */
export const typedCurrency = z.string().transform(parseCurrency);

/** What the user has settled about a file: the flags of `coach import`, and the answers in the web app. */
export const answers = z
  .strictObject({
    account: z.string().max(200).describe("The account, created if it is new; found from the file if left out"),
    currency: typedCurrency.describe("The currency, if the file names none"),
    type: z
      .enum(["checking", "savings", "credit", "loan", "wallet", "investment"])
      .describe("The account's type; found from the file if left out"),
    date_order: z.enum(["dmy", "mdy", "ymd"]).describe("How dates are written"),
    decimal: z.enum(["point", "comma"]).describe("The decimal mark"),
    spending_sign: z.enum(["negative", "positive"]).describe("The sign of money going out"),
    encoding: z
      .string()
      .max(40)
      .describe("The file's text encoding, such as windows-1251, if its letters come out wrong"),
    skip_unreadable: z.boolean().describe("Leave out the transactions that cannot be read"),
    new_number: z.boolean().describe("The account has a new number, as after a replaced card"),
    separate: z.boolean().describe("The account is not the one that the file resembles"),
    same_account: z.boolean().describe("The file is this account's, though its kind, rows or balance differ"),
  })
  .partial();

export type Answers = z.output<typeof answers>;

/** The answers as the importer takes them. */
export function optionsOf(fileName: string, given: Answers): ImportOptions {
  const { account, currency, type, separate, decimal, encoding } = given;
  return {
    fileName,
    account,
    currency,
    type,
    separate,
    sameAccount: given.same_account,
    newNumber: given.new_number,
    skipUnreadable: given.skip_unreadable,
    choices: { dateOrder: given.date_order, decimal, spendingSign: given.spending_sign, encoding },
  };
}
