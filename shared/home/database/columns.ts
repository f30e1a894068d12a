import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Database, SqlStatement } from "./database.ts";

// Row objects cost the driver ten times more than JSON text does, in both directions.
// So large tables travel as JSON: one array per column on the way out, one array per row on the way in.

type Fields = Record<string, unknown>;

const ROWS_PER_INSERT = 20_000;

/** A query for a table's rows as one JSON array per column. Pass its result to `rowsFromColumns`. */
export function selectColumns(db: Database, table: SQLiteTable, where?: SQL) {
  const arrayOf = (column: SQLiteColumn) =>
    column.notNull
      ? sql<string>`json_group_array(${column})`
      : sql<string>`iif(count(${column}) = 0, '[]', json_group_array(${column}))`;
  const fields = columnsOf(table).map(([key, column]) => [key, arrayOf(column)] as const);
  return db.select(Object.fromEntries(fields)).from(table).where(where);
}

/** The columns that a `selectColumns` query found, as SQLite stores them. One that is null throughout is empty. */
export function columnValues<Table extends SQLiteTable>(table: Table, [result = {}]: Record<string, string>[]) {
  type Row = Table["$inferSelect"];
  const columns = columnsOf(table).map(([key]) => [key, JSON.parse(result[key] ?? "[]")]);
  return Object.fromEntries(columns) as { [Key in keyof Row]: (Row[Key] extends boolean ? 0 | 1 : Row[Key])[] };
}

/** The rows that a `selectColumns` query found. */
export function rowsFromColumns<Table extends SQLiteTable>(
  table: Table,
  result: Record<string, string>[],
): Table["$inferSelect"][] {
  const found: Record<string, unknown[]> = columnValues(table, result);
  const columns = columnsOf(table).map(([key, column]) => ({ key, column, values: found[key] ?? [] }));
  const blank = Object.fromEntries(columns.map(({ key }) => [key, null]));
  return Array.from({ length: Math.max(...columns.map(({ values }) => values.length)) }, (_, index) => {
    const row: Record<string, unknown> = { ...blank };
    for (const { key, column, values } of columns) {
      const value = values[index];
      if (value != null) row[key] = column.mapFromDriverValue(value);
    }
    return row as Table["$inferSelect"];
  });
}

/** Statements that insert any number of rows. A column that a row leaves out is null. */
export function insertMany<Table extends SQLiteTable>(
  db: Database,
  table: Table,
  rows: readonly Table["$inferInsert"][],
): SqlStatement[] {
  return selectsOf(table, rows).map((select) => db.insert(table).select(select));
}

/** Statements that overwrite any number of rows in place, so that what refers to them stays. */
export function updateMany<Table extends SQLiteTable & { id: SQLiteColumn }>(
  db: Database,
  table: Table,
  rows: readonly Table["$inferSelect"][],
): SqlStatement[] {
  const others = columnsOf(table).filter(([key]) => key !== "id");
  const set = Object.fromEntries(others.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));
  return selectsOf(table, rows).map((select) =>
    db
      .insert<SQLiteTable>(table)
      // Without a WHERE, SQLite would take ON CONFLICT for the ON of a join.
      .select(sql`${select} where true`)
      .onConflictDoUpdate({ target: table.id, set }),
  );
}

/** The condition that a column holds one of any number of ids. */
export function isAmong(column: SQLiteColumn, ids: readonly number[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(ids)}))`;
}

function selectsOf(table: SQLiteTable, rows: readonly Fields[]): SQL[] {
  const selects: SQL[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    selects.push(selectOf(table, rows.slice(start, start + ROWS_PER_INSERT)));
  }
  return selects;
}

// Reading a value out of JSON costs SQLite more than storing it, so a column that never varies is sent once.
function selectOf(table: SQLiteTable, rows: Fields[]): SQL {
  const varying: { key: string; column: SQLiteColumn }[] = [];
  const fields = columnsOf(table).map(([key, column]) => {
    const first = rows[0]?.[key];
    if (rows.every((row) => row[key] === first)) return sql`${toDriver(column, first)}`;
    // New ids count up, as the index of `json_each` does.
    if (Number.isInteger(first) && rows.every((row, at) => row[key] === Number(first) + at)) return sql`${first} + key`;
    return sql.raw(`value ->> ${varying.push({ key, column }) - 1}`);
  });
  const json = JSON.stringify(rows.map((row) => varying.map(({ key, column }) => toDriver(column, row[key]))));
  return sql`select ${sql.join(fields, sql`, `)} from json_each(${withoutHalfCharacters(json)})`;
}

// SQLite would store half of a surrogate pair as bytes that are not UTF-8, on which the driver aborts at every read.
function withoutHalfCharacters(json: string): string {
  return json.replace(/\\(?:\\|ud[89a-f]..)/g, (escaped) => (escaped.length > 2 ? "\uFFFD" : escaped));
}

function toDriver(column: SQLiteColumn, value: unknown): unknown {
  return value == null ? null : column.mapToDriverValue(value);
}

function columnsOf(table: SQLiteTable): [string, SQLiteColumn][] {
  return Object.entries(getTableColumns(table));
}
