import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { openHome } from "../../memory-sync/home.ts";
import { openLocalPorts } from "../../memory-sync/sidecar.ts";
import { perform } from "../../shared/actions/perform.ts";
import { wordedJson } from "../../shared/base/messages/json.ts";
import { parseAmount } from "../../shared/base/money/amount.ts";
import { accounts as accountTable } from "../../shared/home/database/ledger-tables.ts";
import { importStatements } from "../../shared/ledger/importing/import-file.ts";
import { accountNamed } from "../../shared/ledger/store/accounts.ts";
import { writeLedger } from "../../shared/ledger/store/write.ts";
import { invoke } from "../../shared/tools/invoke.ts";
import { newSession } from "../../shared/tools/session.ts";
import { withView } from "../../shared/view/household/load.ts";
import { scratchHome } from "./home.ts";

const APP = { numbers: "en-US", dates: "en-US" };
const TYPE_BY_NAME = { card: "credit", savings: "savings", loan: "loan" };

/** A statement from lines such as "2026-03-04 -80.00 GROCER". A "?" before the date marks a pending row. */
export function statement(lines, { currency = "USD", account = {}, ...rest } = {}) {
  const rows = lines.map((text, index) => {
    const [, pending, date, amount, description] = /^(\??)(\S+) (\S+) (.*)$/s.exec(text);
    return {
      line: index + 1,
      date,
      amountMinor: parseAmount(amount, currency),
      currency,
      description,
      pending: pending === "?",
    };
  });
  return { account, currency, currencyAssumed: false, rows, ...rest };
}

/**
 * Imports lines or a `statement` as the product imports a file, into exactly the account that is named. It gives the
 * account's report, with the `id` that undoes it. A new account with no type is held as checking, open to doubt.
 */
export async function importLines(ports, account, lines, { type, format = "csv", now = () => new Date(0) } = {}) {
  const { db } = ports;
  const given = Array.isArray(lines) ? statement(lines) : lines;
  const held = await db.select().from(accountTable);
  const isNew = !accountNamed(held, account);
  const isUntyped = isNew && !type && !(given.account.type && !given.layout);
  const read = async () => ({ format, statements: [given], skipped: [], warnings: [], reading: [] });
  const { accounts, importId } = await importStatements({ ...ports, now }, read, randomUUID(), {
    fileName: `test.${format}`,
    account,
    type: isUntyped ? "checking" : type,
    separate: (isNew && held.length > 0) || undefined,
    sameAccount: !isNew || undefined,
  });
  if (isUntyped) {
    const open = db.update(accountTable).set({ typeIsChosen: null }).where(eq(accountTable.name, accounts[0].account));
    await writeLedger(db, async () => ({ statements: [open] }));
  }
  return { ...accounts[0], id: importId };
}

/**
 * A real home, opened in this process, with an account for each key. A value is a list of lines or a `statement`.
 * Accounts called card, savings and loan get that type. `files` are written into the home first.
 */
export async function household(accounts = {}, { files = {}, env = {} } = {}) {
  const home = scratchHome(env);
  for (const [name, content] of Object.entries(files)) home.write(`home/${name}`, content);
  const ports = await openLocalPorts(openHome(home.env));
  onTestFinished(() => ports.connection.close());
  const services = { ...ports, ...withView(ports) };

  const add = (account, lines) => importLines(services, account, lines, { type: TYPE_BY_NAME[account] });
  for (const [account, lines] of Object.entries(accounts)) await add(account, lines);

  const session = newSession();
  return {
    ...home,
    services,
    session,
    add,
    view: services.view,
    /** A tool's result as the owner sees it. */
    tool: (name, args = {}) => invoke(services, name, args, { audience: "owner", session: newSession() }),
    /** Does what the web app's button would. */
    async act(name, args = {}) {
      const context = { services, actor: "browser", isDemo: false, origin: "http://127.0.0.1:8790", app: APP };
      const result = await perform(name, args, context, services).catch((error) => {
        throw Object.assign(error, { message: error.said?.words(APP) ?? error.message });
      });
      return JSON.parse(wordedJson(result ?? null, APP));
    },
    /** A tool's result as a model sees it. */
    modelTool: (name, args = {}) => invoke(services, name, args, { audience: "model", session }),
  };
}
