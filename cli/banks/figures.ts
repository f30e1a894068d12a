import { formatMajor } from "../../shared/base/money/amount.ts";
import type { Column } from "../output.ts";

/** An account's figures from its bank link, under the keys of the `accounts` tool or of `coach bank list`. */
type Figures = { currency: string } & Partial<
  Record<"available" | "limit" | "apr_pct" | "aprPct" | "minimum_payment" | "minimumPayment", number | null> &
    Record<"due_date" | "dueDate" | "last_sync" | "lastSyncAt", string | null>
>;

/** A column for each of a bank's figures that any of the rows has. */
export function figureColumns<Row extends Figures>(rows: readonly Row[]): Column<Row>[] {
  const money = (major: number | null | undefined, { currency }: Row) =>
    major == null ? "" : formatMajor(major, currency);
  const columns: Column<Row>[] = [
    ["Available", (row) => money(row.available, row), "right"],
    ["Limit", (row) => money(row.limit, row), "right"],
    ["APR", ({ apr_pct, aprPct = apr_pct }) => (aprPct == null ? "" : `${aprPct}%`), "right"],
    ["Minimum", (row) => money(row.minimum_payment ?? row.minimumPayment, row), "right"],
    ["Due", (row) => row.due_date ?? row.dueDate ?? ""],
    ["Last sync", (row) => row.last_sync ?? row.lastSyncAt?.slice(0, 10) ?? ""],
  ];
  return columns.filter(([, cell]) => rows.some((row) => cell(row)));
}
