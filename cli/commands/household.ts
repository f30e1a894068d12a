import type { Command } from "commander";
import { print } from "../output.ts";
import { householdOverview, kidsMoney, whoPays } from "../reports/family.ts";
import { withServices } from "../services.ts";
import { apply, type ChangeOptions, changing } from "./memory/apply.ts";

const FILE = "household.yaml";

/** The commands that add an item to a list of `household.yaml`. Each flag is a field, under `match` or beside it. */
const LISTS = [
  {
    command: "rule",
    list: "attribution",
    summary: "Say whose some transactions are",
    example: "her-card --member lea --card-last4 0412",
    fields: ["member"],
    match: ["account", "card_last4", "merchant_key", "description", "direction", "amount_min", "amount_max"],
  },
  {
    command: "budget",
    list: "kid_budgets",
    summary: "Give a child a weekly or monthly limit",
    example: "snacks --member lea --period weekly --limit 5 --group food",
    fields: ["member", "period", "limit", "category", "group"],
    match: [],
  },
  {
    command: "allocate",
    list: "allocations",
    summary: "Say how a cost is shared: equal, by income, or custom",
    example: "roof --group housing --method custom --shares '{ana: 60, tom: 40}'",
    fields: ["title", "method", "among", "shares"],
    match: ["category", "group", "tag", "merchant_key", "account"],
  },
];

export default function addHouseholdCommands(program: Command): void {
  const group = program.command("household").addHelpText("after", "\nExample:\n  coach household who-pays");
  for (const addReport of [householdOverview, kidsMoney, whoPays]) addReport(group);
  for (const list of LISTS) addListCommand(group, list);

  changing(group.command("pocket"), "pocket lea 20 monthly")
    .description("Record a child's pocket money")
    .argument("<member>")
    .argument("<amount>")
    .argument("<period>", "weekly or monthly")
    .action((member: string, amount: string, period: string, options: ChangeOptions) => {
      const path = `members[${member}].pocket_money`;
      return apply(FILE, options, (typed) => ({
        op: "set",
        path,
        value: { amount: typed(`${path}.amount`, amount), period },
      }));
    });

  group
    .command("assign")
    .description("Say whose one transaction is; with no member, leave it to the rules again")
    .argument("<id>")
    .argument("[member]", "a member's id, or joint")
    .addHelpText("after", "\nExample:\n  coach household assign 412 lea")
    .action(async (id: string, member?: string) => {
      const { assign } = await import("../../shared/view/decisions/assign.ts");
      const chosen = await withServices((services) => assign(services, id, member ?? null));
      print(chosen ? `Transaction ${id} belongs to ${chosen}.` : `Transaction ${id} follows the rules again.`);
    });
}

function addListCommand(
  group: Command,
  { command, list, summary, example, fields, match }: (typeof LISTS)[number],
): void {
  const adding = changing(group.command(command), `${command} ${example}`)
    .description(summary)
    .argument("<id>", "a short name for it");
  for (const name of [...fields, ...match]) adding.option(`--${name.replaceAll("_", "-")} <value>`);
  adding.action((id: string, options: ChangeOptions & Record<string, string | undefined>) =>
    apply(FILE, options, (typed) => {
      const given = (names: string[], parent: string) =>
        Object.fromEntries(
          names.flatMap((name) => {
            const text = options[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
            return text === undefined ? [] : [[name, typed(`${list}[new].${parent}${name}`, text)]];
          }),
        );
      return {
        op: "append",
        path: list,
        value: { id, ...given(fields, ""), ...(match.length > 0 && { match: given(match, "match.") }) },
      };
    }),
  );
}
