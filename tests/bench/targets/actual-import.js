// Imports rows with Actual's API into a folder's budget, made if there is none, and prints the account's balance.
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [installation, folder, rowsFile] = process.argv.slice(2);
// Actual reads this global, which Node has only from version 21.
globalThis.navigator ??= { platform: process.platform, userAgent: "node" };
const api = createRequire(join(installation, "package.json"))("@actual-app/api");

const dataDir = join(folder, "actual");
mkdirSync(dataDir, { recursive: true });
await api.init({ dataDir, verbose: false });
const [budget] = await api.getBudgets();
if (budget) await api.loadBudget(budget.id);
else await api.runImport("Bench", () => api.createAccount({ name: "Main" }, 0));

const [{ id }] = await api.getAccounts();
await api.importTransactions(id, JSON.parse(readFileSync(rowsFile, "utf8")));
const balance = await api.getAccountBalance(id, new Date("2100-01-01"));
await api.shutdown();
console.log(balance);
process.exit(0);
