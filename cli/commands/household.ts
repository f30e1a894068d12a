import type { Command } from "commander";
import { editActions } from "../../shared/actions/memory/edits.ts";
import { changeActions } from "../../shared/actions/transactions/changes.ts";
import { defineChange } from "../change.ts";
import { addExamples } from "../flags.ts";
import { print } from "../output.ts";
import { householdOverview, kidsMoney, whoPays } from "../reports/family.ts";
import { EDIT } from "./memory/apply.ts";

const addRule = defineChange({
  command: "rule <id>",
  summary: "Say whose some transactions are",
  example: "her-card --member lea --card-last4 0412",
  action: editActions.add_attribution,
  ...EDIT,
});

const addBudget = defineChange({
  command: "budget <id>",
  summary: "Give a child a weekly or monthly limit",
  example: "snacks --member lea --period weekly --limit 5 --group food",
  action: editActions.add_kid_budget,
  ...EDIT,
});

const allocate = defineChange({
  command: "allocate <id>",
  summary: "Say how a cost is shared: equal, by income, or custom",
  example: "roof --group housing --method custom --shares '{ana: 60, tom: 40}'",
  action: editActions.add_allocation,
  ...EDIT,
});

const pocket = defineChange({
  command: "pocket <member> <amount> <period>",
  summary: "Record a child's pocket money",
  example: "lea 20 monthly",
  action: editActions.set_pocket_money,
  ...EDIT,
});

const assignOne = defineChange({
  command: "assign <id> [member]",
  summary: "Say whose one transaction is, a member's or joint; with no member, leave it to the rules again",
  example: "412 lea",
  action: changeActions.attribute_transaction,

  json: ({ member }) => ({ member }),
  print: ({ member }, { id }) =>
    print(member ? `Transaction ${id} belongs to ${member}.` : `Transaction ${id} follows the rules again.`),
});

export default function addHouseholdCommands(program: Command): void {
  const group = addExamples(program.command("household"), "who-pays");
  for (const add of [householdOverview, kidsMoney, whoPays, addRule, addBudget, allocate, pocket, assignOne])
    add(group);
}
