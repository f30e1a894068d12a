import { z } from "zod";
import { capitalOf, loansOf } from "../analysis/wealth/loans/loan.ts";
import { addDays } from "../base/dates/dates.ts";
import { userError } from "../base/errors/user-error.ts";
import { fromMajor, money } from "../base/money/amount.ts";
import { isoDate } from "../tools/fields.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { type ActionContext, defineAction } from "./define-action.ts";
import { editFile } from "./edit-file.ts";
import { assignments, newId, setFields, typedActions, typingOf } from "./memory/typed.ts";

const loan = z.string().describe("The loan's id");
const dated = z.strictObject({ loan, date: isoDate.optional().describe("Its day; today by default") });
// A terminal gives text, so that "20.000" can be refused as ambiguous. The loan file's schema checks the range.
const figure = z.union([z.number(), z.string()]);

export const wealthActions = {
  add_loan: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      id: newId,
      fields: assignments.default([]),
      kind: z.string().describe("mortgage, car_loan, consumer_loan, bnpl, or a lease: loa or lld"),
    }),
    run: (args, context) => typedActions.add_item.run({ what: "liability", ...args }, context),
  }),

  edit_loan: defineAction({
    terminalOnly: true,
    input: z.strictObject({ loan, fields: assignments }),
    run: async ({ loan, fields }, context) => setFields(context, fileOf(await context.services.view(), loan), fields),
  }),

  record_prepayment: defineAction({
    input: dated.extend({
      amount: figure.describe("The capital, without any penalty"),
      keep: z.enum(["payment", "term"]).describe("What stayed the same"),
    }),
    async run({ amount: given, keep, ...args }, context) {
      const { view, date, read, append } = await listOf(context, args, "prepayments");
      const amount = read("amount", given);
      if (typeof amount === "number") refuseMoreThanOwed(view, args.loan, date, amount);
      return append({ date, amount, keep });
    },
  }),

  record_loan_rate: defineAction({
    input: dated.extend({ rate: figure.describe("The new nominal rate, in percent") }),
    async run(args, context) {
      const { date, read, append } = await listOf(context, args, "rate_changes");
      return append({ from: date, nominal: read("nominal", args.rate) });
    },
  }),

  record_odometer: defineAction({
    input: dated.extend({ km: figure.describe("What the odometer shows") }),
    async run(args, context) {
      const { date, read, append } = await listOf(context, args, "odometer");
      return append({ date, km: read("km", args.km) });
    },
  }),
};

// One digit too many would end the loan, and take it out of the net worth and the forecast.
function refuseMoreThanOwed(view: HouseholdView, id: string, date: string, amount: number) {
  const loan = loansOf(view).find((each) => each.id === id);
  const owed = loan && capitalOf(loan, date === loan.liability.start_date ? date : addDays(date, -1))?.amount;
  if (!loan || owed === undefined || fromMajor(amount, loan.currency) <= owed) return;
  throw userError("bad_amount.more_than_owed", { owed: money(owed, loan.currency) });
}

/** One of the dated lists of a loan's file: `read` gives the value of a new item's figure, and `append` adds the item. */
async function listOf(context: ActionContext, { loan, date }: z.infer<typeof dated>, path: string) {
  const view = await context.services.view();
  const file = fileOf(view, loan);
  const typed = await typingOf(context, file);
  return {
    view,
    date: date ?? view.today,
    read: (name: string, given: number | string) =>
      typeof given === "string" ? typed(`${path}[new].${name}`, given) : given,
    append: (value: object) => editFile(context, file, [{ op: "append", path, value }]),
  };
}

function fileOf({ memory: { liabilities, files } }: HouseholdView, id: string): string {
  // A file with a fault is not among the liabilities, and editing it is how it gets mended.
  const file = liabilities.find((each) => each.id === id)?.file ?? `liabilities/${id}.yaml`;
  if (file in files) return file;
  throw userError("unknown_liability.loan", { known: liabilities.map((each) => each.id).join(", ") || "none" });
}
