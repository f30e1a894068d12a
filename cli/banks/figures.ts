import { formatMajor } from "../../shared/base/money/amount.ts";
import type { Column } from "../output.ts";

/** What a bank link says of an account beside its balance, in major units. */
interface Figures {
  currency: string;
  available?: number | null;
  limit?: number | null;
  apr_pct?: number | null;
  minimum_payment?: number | null;
  due_date?: string | null;
  last_sync?: string | null;
}

/** A column for each of a bank's figures that any of the rows has. */
export function figureColumns<Row extends Figures>(rows: readonly Row[]): Column<Row>[] {
  const money = (field: "available" | "limit" | "minimum_payment") => (row: Figures) => {
    const major = row[field];
    return major == null ? "" : formatMajor(major, row.currency);
  };
  const columns: Column<Row>[] = [
    ["Available", money("available"), "right"],
    ["Limit", money("limit"), "right"],
    ["APR", ({ apr_pct }) => (apr_pct == null ? "" : `${apr_pct}%`), "right"],
    ["Minimum", money("minimum_payment"), "right"],
    ["Due", ({ due_date }) => due_date ?? ""],
    ["Last sync", ({ last_sync }) => last_sync ?? ""],
  ];
  return columns.filter(([, cell]) => rows.some((row) => cell(row)));
}
