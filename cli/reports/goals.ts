import type { ToolResult } from "../../shared/tools/registry.ts";
import { percent, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Line = ToolResult<"goals">["goals"][number];

const PROBLEMS = {
  unknown_asset: "its asset is not in assets.yaml.",
  unknown_value: "its asset has no value. Set one with `coach memory set`.",
  unknown_account: "there is no such account. Choose one with `coach goals set ID --account NAME`.",
  unknown_balance: "no file states its account's balance. Set it with `coach account set`.",
  debt_account: "its account holds a debt, not savings.",
};

export const goalStatus = defineReport({
  command: "status",
  isDefault: true,
  tool: "goals",
  summary: "Show each goal's progress, pace and expected finish",
  example: "--id car",
  print({ goals }) {
    if (goals.length === 0) return print("No goal to show.");
    const money = (amount: number | null | undefined, { currency }: Line) => moneyIn(currency)(amount);
    printTable(goals, [
      ["Goal", ({ id }) => id],
      ["From", ({ account, asset, tag }) => account ?? asset ?? `tag ${tag}`],
      ["Saved", (line) => money(line.saved, line), "right"],
      ["Target", (line) => money(line.target, line), "right"],
      ["Done", ({ progress_pct }) => percent(progress_pct), "right"],
      ["A month", (line) => money(line.pace?.monthly, line), "right"],
      ["Finish", ({ finish_date }) => finish_date ?? "-"],
      ["Wanted by", ({ target_date }) => target_date ?? "-"],
      ["Status", ({ status }) => status.replace("_", " ")],
    ]);
    const remarks = goals.flatMap((goal) => remarksOn(goal).map((remark) => `${goal.title ?? goal.id}: ${remark}`));
    if (remarks.length > 0) print(`\n${remarks.join("\n")}`);
  },
});

function remarksOn(goal: Line): string[] {
  const { id, status, problem, pace, required_monthly, extra_monthly, shares_source_with, currency } = goal;
  const money = moneyIn(currency);
  const remarks = [
    problem && PROBLEMS[problem],
    extra_monthly && `it takes ${money(required_monthly)} a month to finish on time, ${money(extra_monthly)} more.`,
    pace?.basis === "planned" && "its pace is the one planned, not one seen in statements.",
    status === "no_pace" && !pace && `no pace is known. Plan one with \`coach goals set ${id} --monthly AMOUNT\`.`,
    status === "no_pace" && pace && pace.monthly <= 0 && "it has not been growing, so no finish is in sight.",
    shares_source_with.length > 0 && `it shares its source with ${shares_source_with.join(", ")}.`,
    goal.needed_first > 0 && `the goals before it take the next ${money(goal.needed_first)}.`,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
