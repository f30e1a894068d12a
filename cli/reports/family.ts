import { labelOf } from "../../shared/base/messages/labels.ts";
import { percent, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

export const householdOverview = defineReport({
  command: "overview",
  tool: "household_overview",
  summary: "Show the members, their accounts and their transactions",
  example: "--json",
  print({ members, joint, nobody }) {
    const rest = [
      { ...joint, name: "Joint", member: "joint", role: "" },
      { ...nobody, name: "Nobody", member: "", role: "" },
    ];
    printTable(
      [...members, ...rest.filter(({ transaction_count }) => transaction_count > 0)],
      [
        ["Member", ({ name }) => name],
        ["Id", ({ member }) => member],
        ["Role", ({ role }) => role],
        ["Transactions", ({ transaction_count }) => transaction_count.toLocaleString(), "right"],
        ["Accounts", ({ accounts }) => accounts.join(", ")],
      ],
    );
  },
});

export const kidsMoney = defineReport({
  command: "kids",
  tool: "kids_money",
  summary: "Show the children's pocket money, spending and budgets",
  example: "--months 3",
  print({ children, currency, period }) {
    const money = moneyIn(currency);
    for (const child of children) {
      const { member, received, spent, pocket_money: pocket, extras, categories, months, budgets } = child;
      const from = (sources: typeof extras.sources) =>
        sources.map((source) => `, ${money(source.total)} from ${source.account ?? source.payer}`).join("");
      print(`${member}, since ${period.from}: received ${money(received)}, spent ${money(spent)}`);
      if (pocket.latest_amount)
        print(`  Pocket money: ${money(pocket.latest_amount)} ${pocket.rhythm}${from(pocket.sources)}`);
      if (extras.total > 0) print(`  Extras: ${percent(extras.share_pct)} of what came in${from(extras.sources)}`);
      for (const { category, total } of categories) print(`  ${labelOf(category)}: ${money(total)}`);
      for (const budget of budgets)
        print(
          `  Budget ${budget.id}: ${money(budget.spent)} of ${money(budget.limit)}, ${budget.status.replace("_", " ")}`,
        );
      for (const { date, amount, merchant } of child.unusual_payments)
        print(`  Unusual: ${money(-amount)} at ${merchant} on ${date}`);
      print("");
      printTable(months, [
        ["Month", ({ month }) => month],
        ["Spent", (line) => money(line.spent), "right"],
        ["Balance", ({ end_balance }) => money(end_balance), "right"],
      ]);
      print("");
    }
  },
});

export const whoPays = defineReport({
  command: "who-pays",
  tool: "who_pays",
  summary: "Split the shared costs, and show who owes whom",
  example: "--months 1",
  print({ allocations, settlements, currency, period }) {
    const money = moneyIn(currency);
    for (const { id, title, method, cost, paid_jointly, paid_by_others, members } of allocations) {
      const others = paid_by_others
        .map(({ member, paid }) => `, ${money(paid)} by ${member ?? "nobody known"}`)
        .join("");
      print(`${title ?? id} (${method}): ${money(cost)}, of which ${money(paid_jointly)} paid jointly${others}`);
      printTable(members, [
        ["Member", ({ member }) => member],
        ["Part", ({ share_pct }) => percent(share_pct), "right"],
        ["Share", ({ share }) => money(share), "right"],
        ["Paid", ({ paid }) => money(paid), "right"],
        ["Is owed", ({ settlement }) => money(settlement), "right"],
      ]);
      print("");
    }
    const open = settlements.filter(({ settlement }) => settlement !== 0);
    const verdict = open
      .map(
        ({ member, settlement }) => `${member} ${settlement > 0 ? "is owed" : "owes"} ${money(Math.abs(settlement))}`,
      )
      .join(", ");
    if (settlements.length > 0) print(`From ${period.from} to ${period.to}: ${verdict || "nobody owes anything"}.`);
  },
});
