import type { Command } from "commander";
import { changeActions } from "../../shared/actions/transactions/changes.ts";
import { recordOf, type TransactionRecord } from "../../shared/actions/transactions/lines.ts";
import { compareText } from "../../shared/base/collections/group.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { Pair } from "../../shared/view/transfers/leg.ts";
import { defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { categoriesOf, summaryOf } from "../transaction-output.ts";

const link = defineChange({
  command: "link <id> <other>",
  summary: "Link two rows as one transfer; their currencies may differ",
  example: "412 518",
  ...deciding(true, "Linked."),
});

const unlink = defineChange({
  command: "unlink <id> [other]",
  summary: "Say that two rows are not one transfer; they are never paired again",
  example: "412",
  ...deciding(false, "These two will not be paired again. `coach categorize` changes what each counts as."),
});

function deciding(linked: boolean, heading: string) {
  type Legs = Record<"out" | "in", TransactionRecord>;
  return {
    action: changeActions.decide_transfer,
    flags: { linked: false } as const,
    args: () => ({ linked }),
    json: (legs: Legs) => ({ out: legs.out, in: legs.in }),
    print(legs: Legs) {
      print(heading);
      for (const leg of [legs.out, legs.in]) print(`  ${summaryOf(leg)} is ${categoriesOf(leg)}.`);
    },
  };
}

export default function addTransferCommands(program: Command): void {
  const transfer = addExamples(program.command("transfer"), "link 412 518");
  addSubcommand(transfer, "list", "List the linked transfers, oldest first", "--json")
    .option("--json", "print JSON")
    .action(list);
  link(transfer);
  unlink(transfer);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { transfers } = await withServices((services) => services.view());
  const links = transfers.links.toSorted((a, b) => compareText(a.debit.date, b.debit.date) || a.debit.id - b.debit.id);
  if (json) {
    return printJson(
      links.map(({ debit, credit, evidence }) => ({ out: recordOf(debit), in: recordOf(credit), evidence })),
    );
  }
  if (links.length === 0) remark("No transfers are linked.");
  else {
    printTable(links, [
      ["Ids", ({ debit, credit }) => `${debit.id} ${credit.id}`],
      ["Date", ({ debit }) => debit.date],
      ["Amount", amountsOf, "right"],
      ["From", ({ debit }) => debit.account.name],
      ["To", ({ credit }) => credit.account.name],
      ["Evidence", ({ evidence }) => evidence.replaceAll("_", " ")],
    ]);
  }
  if (transfers.doubts.length > 0) remark(`\`coach review\` has ${plural(transfers.doubts.length, "doubtful pair")}.`);
}

function amountsOf({ debit, credit }: Pair): string {
  const [left, arrived] = [debit, credit].map(({ amountMinor, currency }) =>
    formatMinor(Math.abs(amountMinor), currency),
  );
  return left === arrived ? `${left}` : `${left} > ${arrived}`;
}
