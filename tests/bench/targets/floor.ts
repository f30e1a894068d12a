import { openHome } from "../../../memory-sync/home.ts";
import { openLocalPorts } from "../../../memory-sync/sidecar.ts";
import { median } from "../../../shared/base/collections/statistics.ts";
import { newHome } from "./homes.ts";
import { repeat, timeOf } from "./timing.ts";

const ACCOUNT = "insert into accounts (id, name, type, currency) values (1, 'Main', 'checking', 'USD')";
const INSERT = `insert into transactions (account_id, date, amount_minor, currency, description, pending)
  select 1, value ->> 0, value ->> 1, 'USD', value ->> 2, 0 from json_each(?)`;

/** One statement that puts a file's rows, already parsed, into an open, encrypted ledger. */
export async function timeBulkInsert({ rows }) {
  const json = JSON.stringify(rows.map(({ date, amountMinor, description }) => [date, amountMinor, description]));
  const runs = await repeat(5, async () => {
    const { connection } = await openLocalPorts(openHome(newHome().env));
    const ms = await connection.exclusively(async (client) => {
      await client.execute(ACCOUNT);
      return timeOf(() => client.execute({ sql: INSERT, args: [json] }));
    });
    connection.close();
    return ms;
  });
  return median(runs);
}
