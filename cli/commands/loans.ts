import type { Command } from "commander";
import { wealthActions } from "../../shared/actions/wealth.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { invokeAsOwner } from "../../shared/tools/invoke.ts";
import { defineChange, HISTORY } from "../change.ts";
import { addSubcommand } from "../flags.ts";
import { printJson } from "../output.ts";
import { loans, printSchedule } from "../reports/loans.ts";
import { withServices } from "../services.ts";
import { PRINT_EDIT } from "./memory/apply.ts";

const EDIT = { ...PRINT_EDIT, options: [...HISTORY] };
const DATED = { ...EDIT, flags: { date: "on" } };

const CHANGES = [
  defineChange({
    command: "add <id> [fields...]",
    summary: "Record a loan or a lease",
    example: "house --kind mortgage principal=200000 rate.nominal=3.1 start_date=2024-03-05 term_months=240",
    action: wealthActions.add_loan,
    ...EDIT,
  }),
  defineChange({
    command: "edit <loan> <fields...>",
    summary: "Change some fields of a loan",
    example: "house outstanding=181250.40 outstanding_as_of=2026-11-05",
    action: wealthActions.edit_loan,
    ...EDIT,
  }),
  defineChange({
    command: "odometer <loan> <km>",
    summary: "Record a leased car's odometer",
    example: "car 41250",
    action: wealthActions.record_odometer,
    ...DATED,
  }),
  defineChange({
    command: "rate <loan> <rate>",
    summary: "Record a change of rate",
    example: "house 2.85 --on 2026-07-01",
    action: wealthActions.record_loan_rate,
    ...DATED,
  }),
  defineChange({
    command: "prepaid <loan> <amount>",
    summary: "Record an early repayment that was made",
    example: "house 20000 --keep payment --on 2026-09-10",
    action: wealthActions.record_prepayment,
    ...DATED,
  }),
];

/** `coach loans`, with the commands that record a loan. */
export default function addLoanCommands(program: Command): void {
  const parent = loans(program);
  addSubcommand(parent, "schedule", "Show every instalment of a loan", "house")
    .argument("<loan>", "The loan's id")
    .option("--json", "print JSON")
    // The report has `--json` too, and as the parent it takes the value first: hence `optsWithGlobals`.
    .action((id, _, self) => schedule(id, self.optsWithGlobals().json));
  for (const add of CHANGES) add(parent);
}

async function schedule(id: string, json?: boolean): Promise<void> {
  const args = { liability: id, include_schedule: true };
  const [loan] = (await withServices((services) => invokeAsOwner(services, "loans_overview", args))).loans;
  if (loan?.schedule) return json ? printJson(loan.schedule) : printSchedule(loan);
  if (loan?.lease) throw userError("not_enough_data.lease_schedule", { id });
  throw userError("not_enough_data.loan_schedule", { id, fields: loan?.missing.join(", ") ?? "" });
}
