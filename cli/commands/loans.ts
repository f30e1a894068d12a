import { type Command, Option } from "commander";
import { wealthActions } from "../../shared/actions/wealth.ts";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Operation } from "../../shared/home/memory/change.ts";
import { defineChange, HISTORY } from "../change.ts";
import { printJson } from "../output.ts";
import { loans, printSchedule } from "../reports/loans.ts";
import { withServices } from "../services.ts";
import { addItem, assignmentOf } from "./memory/add.ts";
import { apply, type ChangeOptions, printEdit, type Typing } from "./memory/apply.ts";

type Flags = ChangeOptions & { on?: string; keep?: string };

const prepaid = defineChange({
  command: "prepaid <loan> <amount>",
  summary: "Record an early repayment that was made",
  example: "house 20000 --keep payment --on 2026-09-10",
  action: wealthActions.record_prepayment,
  flags: { date: "on" },
  options: [...HISTORY],
  print: printEdit,
});

/** `coach loans`, with the commands that record a loan. */
export default function addLoanCommands(program: Command): void {
  const parent = loans(program);
  const command = (name: string, summary: string, example: string) =>
    parent
      .command(name)
      .description(summary)
      .argument("<id>", "the loan's id")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach loans ${name} ${example}`);
  const change = (name: string, summary: string, example: string) =>
    command(name, summary, example)
      .option("--source <name>", "who makes the change, for the history", "cli")
      .option("--reason <text>", "why, for the history");
  const day = () => new Option("--on <date>", "its day; today by default").argParser((text) => parseDate(text, "--on"));

  // The report has `--json` too, and as the parent it takes the value first: hence `optsWithGlobals`.
  command("schedule", "Show every instalment of a loan", "house").action((id, _, self) =>
    schedule(id, self.optsWithGlobals()),
  );

  change(
    "add",
    "Record a loan or a lease",
    "house --kind mortgage principal=200000 rate.nominal=3.1 start_date=2024-03-05 term_months=240",
  )
    .argument("[fields...]", "each as path=value")
    .requiredOption("--kind <kind>", "mortgage, car_loan, consumer_loan, bnpl, or a lease: loa or lld")
    .action((id, fields, _, self) => addItem("liability", id, fields, self.optsWithGlobals()));

  change("edit", "Change some fields of a loan", "house outstanding=181250.40 outstanding_as_of=2026-11-05")
    .argument("<fields...>", "each as path=value")
    .action((id, fields: string[], _, self) =>
      changeLoan(id, self.optsWithGlobals(), (typed) =>
        fields.map(assignmentOf).map(({ path, text }) => ({ op: "set", path, value: typed(path, text) })),
      ),
    );

  change("odometer", "Record a leased car's odometer", "car 41250")
    .argument("<km>")
    .addOption(day())
    .action((id, km, _, self) => append(id, self.optsWithGlobals(), "odometer", (date) => ({ date, km })));

  change("rate", "Record a change of rate", "house 2.85 --on 2026-07-01")
    .argument("<percent>", "the new nominal rate")
    .addOption(day())
    .action((id, nominal, _, self) =>
      append(id, self.optsWithGlobals(), "rate_changes", (from) => ({ from, nominal })),
    );

  prepaid(parent);
}

async function schedule(liability: string, { json }: Flags): Promise<void> {
  const { invokeAsOwner } = await import("../../shared/tools/invoke.ts");
  const result = await withServices((services) =>
    invokeAsOwner(services, "loans_overview", { liability, include_schedule: true }),
  );
  const [loan] = result.loans;
  if (!loan?.schedule) {
    const cause = loan?.lease
      ? "a lease owes no capital"
      : `record ${loan?.missing.join(", ")} with \`coach loans edit\``;
    throw new UserError("not_enough_data", `"${liability}" has no schedule: ${cause}.`);
  }
  if (json) printJson(loan.schedule);
  else printSchedule(loan);
}

function append(id: string, flags: Flags, path: string, itemOn: (date: string) => Record<string, string>) {
  return changeLoan(id, flags, (typed, today) => {
    const fields = Object.entries(itemOn(flags.on ?? today)).map(([name, text]) => [
      name,
      typed(`${path}[new].${name}`, text),
    ]);
    return [{ op: "append", path, value: Object.fromEntries(fields) }];
  });
}

async function changeLoan(id: string, flags: Flags, operationsOf: (typed: Typing, today: string) => Operation[]) {
  const { loadSettings } = await import("../../shared/ledger/settings/load-settings.ts");
  const { parseMemory } = await import("../../shared/home/memory/memory.ts");
  const [{ today }, { memory }] = await withServices((ports) =>
    Promise.all([loadSettings(ports), ports.sidecar.readHome()]),
  );
  const { liabilities } = parseMemory(memory);
  // A file with a fault is no liability yet, and editing it is how it gets mended.
  const file = liabilities.find((each) => each.id === id)?.file ?? `liabilities/${id}.yaml`;
  if (!(file in memory)) {
    const known = liabilities.map((each) => each.id).join(", ") || "none";
    throw new UserError(
      "unknown_liability",
      `There is no loan "${id}". The memory has: ${known}. See \`coach loans add\`.`,
    );
  }
  await apply(file, flags, (typed) => operationsOf(typed, today));
}
