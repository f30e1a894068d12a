import type { Client, InValue, ResultSet, Transaction, Value } from "@libsql/client";
import { isDiskFull } from "../../shared/base/errors/storage-faults.ts";
import { messageOf } from "../../shared/base/errors/user-error.ts";
import { errorCode } from "../files.ts";
import { type Connection, hasCode } from "./connection.ts";

// The part of libSQL's HTTP protocol (Hrana 2) that `@libsql/client` uses for statements and batches.
// No stream outlives its request, so a worker that dies can never hold the database's lock.

/** A value in Hrana's JSON encoding. */
type WireValue =
  | { type: "null" }
  | { type: "integer" | "text"; value: string }
  | { type: "float"; value: number }
  | { type: "blob"; base64: string };

interface Statement {
  sql?: string;
  sql_id?: number;
  args?: WireValue[];
}

type Condition = { type: "ok" | "error"; step: number } | { type: "not"; cond: Condition };

type Request =
  | { type: "execute"; stmt: Statement }
  | { type: "batch"; batch: { steps: { condition?: Condition; stmt: Statement }[] } }
  | { type: "store_sql"; sql_id: number; sql: string }
  | { type: "close_sql" | "close" };

/** Answers the body of `POST /v2/pipeline`. */
export async function runPipeline(connection: Connection, { requests }: { requests: Request[] }) {
  const texts = new Map<number, string>();
  const results = [];
  for (const request of requests) {
    if (request.type === "store_sql") texts.set(request.sql_id, request.sql);
    const answer = connection.exclusively((client) => respond(client, request, texts));
    results.push(
      await answer.then(
        (response) => ({ type: "ok", response }),
        (error) => ({ type: "error", error: errorOf(error) }),
      ),
    );
  }
  return { baton: null, base_url: null, results };
}

async function respond(client: Client, request: Request, texts: Map<number, string>) {
  const stream = openStream(client, texts);
  try {
    switch (request.type) {
      case "execute":
        return { type: request.type, result: await stream.execute(request.stmt) };
      case "batch":
        return { type: request.type, result: await runBatch(stream, request.batch.steps) };
      case "store_sql":
      case "close_sql":
      case "close":
        return { type: request.type };
      default:
        throw new Error("This server answers only execute, batch, store_sql, close_sql and close.");
    }
  } finally {
    stream.close();
  }
}

async function runBatch(stream: ReturnType<typeof openStream>, steps: { condition?: Condition; stmt: Statement }[]) {
  const results: unknown[] = steps.map(() => null);
  const errors: unknown[] = steps.map(() => null);
  const holds = (condition: Condition): boolean =>
    condition.type === "not"
      ? !holds(condition.cond)
      : (condition.type === "ok" ? results : errors)[condition.step] !== null;

  for (const [index, { condition, stmt }] of steps.entries()) {
    if (condition && !holds(condition)) continue;
    try {
      results[index] = await stream.execute(stmt);
    } catch (error) {
      // The connection runs the whole batch again once the file is free.
      if (hasCode(error, "SQLITE_BUSY")) throw error;
      errors[index] = errorOf(error);
    }
  }
  return { step_results: results, step_errors: errors };
}

// The client rolls back a bare BEGIN as soon as the statement returns, so a batch's BEGIN becomes its transaction.
function openStream(client: Client, texts: Map<number, string>) {
  let transaction: Transaction | undefined;
  return {
    async execute({ sql, sql_id = -1, args = [] }: Statement) {
      const text = sql ?? texts.get(sql_id) ?? "";
      if (!/^BEGIN\b/i.test(text))
        return resultOf(await (transaction ?? client).execute({ sql: text, args: args.map(fromWire) }));
      transaction = await client.transaction(/IMMEDIATE/i.test(text) ? "write" : "deferred");
      return resultOf({ columns: [], columnTypes: [], rows: [], rowsAffected: 0, lastInsertRowid: undefined });
    },
    close: () => transaction?.close(),
  };
}

function resultOf({ columns, columnTypes, rows, rowsAffected, lastInsertRowid }: Omit<ResultSet, "toJSON">) {
  return {
    cols: columns.map((name, index) => ({ name, decltype: columnTypes[index] })),
    rows: rows.map((row) => Array.from(row, toWire)),
    affected_row_count: rowsAffected,
    last_insert_rowid: lastInsertRowid?.toString() ?? null,
  };
}

function errorOf(error: unknown) {
  return { message: messageOf(error), code: isDiskFull(error) ? "SQLITE_FULL" : errorCode(error) };
}

function fromWire(wire: WireValue): InValue {
  if (wire.type === "null") return null;
  if (wire.type === "blob") return Buffer.from(wire.base64, "base64");
  return wire.type === "integer" ? BigInt(wire.value) : wire.value;
}

function toWire(value: Value): WireValue {
  if (value === null) return { type: "null" };
  if (typeof value === "string") return { type: "text", value };
  if (value instanceof ArrayBuffer) return { type: "blob", base64: Buffer.from(value).toString("base64") };
  return typeof value === "bigint" || Number.isSafeInteger(value)
    ? { type: "integer", value: String(value) }
    : { type: "float", value };
}
