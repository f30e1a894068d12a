import { labelOf } from "../../shared/base/messages/labels.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, percent, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Result = ToolResult<"query_totals">;
type Summary = Result["other_currencies"][number];
type Group = NonNullable<Summary["groups"]>[number];
type Row = Pick<Summary, "total" | "count" | "average" | "compared"> & { label: string; share_pct?: number | null };

const FLOWS = {
  spending: "Spending",
  income: "Income",
  saving: "Saving",
  transfer: "Transfers",
  uncategorized_in: "Unsorted money in",
  all: "Net of all money in and out",
};

export default defineReport({
  command: "totals",
  tool: "query_totals",
  example: "--group-by merchant --category food --compare previous",
  print(result) {
    const { flow, period, compared_period, group_by } = result;
    const against = compared_period && result.compared ? `, against ${daysOf(compared_period)}` : "";
    print(`${FLOWS[flow]} from ${daysOf(period)}${against}${result.total === null ? ": not enough data." : ""}`);
    for (const summary of [result, ...result.other_currencies].filter(({ total }) => total !== null)) {
      const { groups = [], rest } = summary;
      const lines = groups.map((group) => ({ ...group, label: labelFor(group, group_by) }));
      const isByTime = summary.gaps !== undefined;
      const others = rest ? [{ ...rest, label: `${rest.groups} ${isByTime ? "earlier" : "more"}` }] : [];
      const rows: Row[] = isByTime ? [...others, ...lines] : [...lines, ...others];
      print("");
      printTable([...rows, { ...summary, label: "Total" }], columnsOf(result, summary, rows));
      const remarks = remarksOn(summary, group_by);
      if (remarks.length > 0) print(`\n${remarks.join("\n")}`);
    }
  },
});

const daysOf = ({ from, to }: Result["period"]) => `${from} to ${to}`;

function labelFor({ period, complete, category, group, merchant, account, member, tag }: Group, by?: string): string {
  if (period) return `${by === "month" ? period.from.slice(0, 7) : daysOf(period)}${complete ? "" : " (partial)"}`;
  if (group) return labelOf(group);
  return shorten(category ?? merchant ?? account ?? member ?? tag ?? "(none)", 40);
}

function columnsOf({ group_by, measure }: Result, { currency, compared }: Summary, rows: Row[]): Column<Row>[] {
  const money = moneyIn(currency);
  const figure = (value?: number | null) => (measure === "count" ? String(value ?? "-") : money(value));
  const signed = (value: number | null | undefined, text: string) => ((value ?? 0) > 0 ? `+${text}` : text);
  const changeOf = (row: Row) => row.compared?.difference ?? row.compared?.count_difference;
  const shares: Column<Row>[] = [["Share", (row) => (row.share_pct == null ? "" : percent(row.share_pct)), "right"]];
  const changes: Column<Row>[] = [
    [`Compared ${measure}`, (row) => figure(row.compared?.[measure === "sum" ? "total" : measure]), "right"],
    ["Change", (row) => signed(changeOf(row), figure(changeOf(row))), "right"],
    ["", (row) => signed(row.compared?.change_pct, percent(row.compared?.change_pct ?? null)), "right"],
  ];
  return [
    [group_by ? labelOf(group_by) : "", ({ label }) => label],
    ["Sum", ({ total }) => money(total), "right"],
    ["Count", ({ count }) => String(count), "right"],
    ["Average", ({ average }) => money(average), "right"],
    ...(rows.some(({ share_pct }) => share_pct != null) ? shares : []),
    ...(compared ? changes : []),
  ];
}

function remarksOn({ currency, complete_periods, gaps = [], pending_total, not_counted }: Summary, by = ""): string[] {
  const money = moneyIn(currency);
  const apart = [
    ...(pending_total === 0 ? [] : [`pending ${money(pending_total)}`]),
    ...not_counted.map(({ flow, total }) => `${FLOWS[flow].toLowerCase()} ${money(total)}`),
  ];
  const remarks = [
    complete_periods &&
      `Average of ${plural(complete_periods.count, `complete ${by.replace("_", " ")}`)}: ${money(complete_periods.average_total)}.`,
    gaps.length > 0 && `No statement covers ${gaps.map(daysOf).join(", ")}.`,
    apart.length > 0 && `Not counted: ${apart.join("; ")}.`,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
