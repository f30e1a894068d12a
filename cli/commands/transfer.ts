import type { Command } from "commander";
import { compareText } from "../../shared/base/collections/group.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import type { Pair } from "../../shared/view/transfers/leg.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { categoriesOf, recordOf, summaryOf } from "../transaction-output.ts";

export default function addTransferCommands(program: Command): void {
  const transfer = program.command("transfer").addHelpText("after", "\nExample:\n  coach transfer link 412 518");
  transfer
    .command("list")
    .description("List the linked transfers, oldest first")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transfer list")
    .action(list);
  transfer
    .command("link")
    .description("Link two rows as one transfer; their currencies may differ")
    .argument("<id>")
    .argument("<other-id>")
    .addHelpText("after", "\nExample:\n  coach transfer link 412 518")
    .action(link);
  transfer
    .command("unlink")
    .description("Say that two rows are not one transfer; they are never paired again")
    .argument("<id>")
    .argument("[other-id]", "needed only for a pair that is not linked")
    .addHelpText("after", "\nExample:\n  coach transfer unlink 412")
    .action(unlink);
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

async function link(id: string, otherId: string): Promise<void> {
  const { linkTransfer } = await import("../../shared/view/decisions/transfer-links.ts");
  printPair("Linked.", await withServices((services) => linkTransfer(services, id, otherId)));
}

async function unlink(id: string, otherId: string | undefined): Promise<void> {
  const { unlinkTransfer } = await import("../../shared/view/decisions/transfer-links.ts");
  const pair = await withServices((services) => unlinkTransfer(services, id, otherId));
  printPair("These two will not be paired again. `coach categorize` changes what each counts as.", pair);
}

function printPair(heading: string, { debit, credit }: Pair<Transaction>): void {
  print(heading);
  for (const leg of [debit, credit]) print(`  ${summaryOf(leg)} is ${categoriesOf(leg)}.`);
}
