// Makes a stored home with one release's own `coach`, and records what that release said of it:
//   node tests/compatibility/make-home.js PATH/TO/bin/coach.js NAME
// A home in homes/ is never made again. A release that stores something new adds steps here, and a home of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";

const [program, name] = process.argv.slice(2);
if (!name) throw new Error("Give the path of a built bin/coach.js, and a name for its home.");

const today = "2026-12-25";
const folder = mkdtempSync(join(tmpdir(), "coach-stored-"));
const root = join(folder, "home");
const env = {
  PATH: process.env.PATH,
  HOME: folder,
  TZ: "UTC",
  COACH_HOME: root,
  COACH_TODAY: today,
  COACH_KEYCHAIN: "off",
};
const coach = (...args) =>
  execFileSync(process.execPath, [resolve(program), ...args.map(String)], { env, cwd: folder, encoding: "utf8" });
const json = (...args) => JSON.parse(coach(...args, "--json"));
const tool = (toolName, args = {}) => JSON.parse(coach("tool", toolName, "--args", JSON.stringify(args)));

function importRows(account, type, currency, rows) {
  writeFileSync(join(folder, "statement.csv"), ["Date,Amount,Description", ...rows].join("\n"));
  coach("import", "statement.csv", "--account", account, "--type", type, "--currency", currency);
}

function fillLedger() {
  const monthly = (day, amountOf, text) =>
    ["06", "07", "08", "09", "10", "11", "12"].map(
      (month) => `2026-${month}-${day},${amountOf(Number(month))},${text}`,
    );
  importRows("Checking", "checking", "USD", [
    ...monthly("01", () => "3000.00", "QUILLMERE PAYROLL"),
    ...monthly("03", () => "-1100.00", "RENT PAYMENT"),
    ...monthly("05", (month) => (month < 10 ? "-15.49" : "-17.99"), "NETFLIX.COM"),
    ...monthly("07", () => "-11.99", "SPOTIFY USA"),
    ...monthly("09", () => "-40.00", "PLANET FITNESS"),
    "2026-10-11,-23.10,ZORVEX STALL",
    "2026-11-11,-31.20,ZORVEX STALL",
    "2026-11-12,-90.00,TARGET",
    "2026-11-13,-8.40,CAFÉ ŒUF DUR",
    "2026-11-14,-200.00,CHECK 1041",
    "2026-11-20,-300.00,TRANSFER TO SAVINGS",
    "2026-12-18,-149.00,BEST BUY",
    "2026-12-18,-149.00,BEST BUY",
  ]);
  importRows("Savings", "savings", "USD", ["2026-11-20,300.00,TRANSFER FROM CHECKING", "2026-11-28,200.00,DEPOSIT"]);
  importRows("Travel", "credit", "JPY", ["2026-11-16,-4500,RAMEN KOYA"]);
  importRows("Checking", "checking", "USD", ["2026-12-22,-999.00,IMPORTED BY MISTAKE"]);
  coach("import", "undo");
  coach("cash", "add", "12.50", "Bakery");
}

function fillMemory() {
  coach("memory", "member", "add", "robin", "--name", "Robin Example", "--role", "adult");
  coach("memory", "set", "household.yaml", "country", "US");
  coach("memory", "set", "household.yaml", "currency", "USD");
  coach("memory", "append", "profile.md", "We move in June.");
  coach("budget", "set", "groceries", "600");
  coach("config", "set", "coach.tone", "warm");
}

function decide() {
  const rows = json("transactions");
  const row = (text) => rows.find(({ description }) => description === text).id;
  const { series } = json("recurring");
  const seriesOf = (amount) => series.find((one) => Math.abs(one.expected_amount) === amount).id;
  coach("category", "add", "food.market");
  coach("categorize", row("ZORVEX STALL"), "food.market");
  coach("categorize", row("CAFÉ ŒUF DUR"), "food.groceries", "--only");
  coach("split", row("TARGET"), "shopping.clothing=24.90", "food.groceries");
  coach("tag", row("BEST BUY"), "one_off", "kitchen");
  coach("note", row("BEST BUY"), "Warranty until 2028");
  coach("household", "assign", row("TARGET"), "robin");
  coach("transfer", "link", row("CHECK 1041"), row("DEPOSIT"));
  coach("transfer", "unlink", row("TRANSFER TO SAVINGS"));
  coach("account", "set", "Checking", "--balance", "4200.55", "--on", "2026-12-20", "--owner", "robin");
  coach("account", "close", "Travel", "--on", "2026-12-01");
  coach("rates", "set", "JPY", "USD", "0.0066", "--on", "2026-11-01");
  coach("recurring", "correct", seriesOf(1100), "--amount", "1150");
  coach("recurring", "dismiss", seriesOf(11.99));
  coach("recurring", "dismiss", json("price-changes").changes[0].id);
  coach("anomalies", "dismiss", json("anomalies").anomalies[0].id);
  coach("subs", "decide", seriesOf(40), "renegotiated", "--after-monthly", "30");
  const offer = { provider: "Example Films", offer_name: "Basic", monthly_price: 9.99, retrieved_at: today };
  tool("alternatives_record", { ref: seriesOf(17.99), source_url: "https://example.org/prices", ...offer });
  const insight = tool("add_insight", { title: "Rent is the largest cost", body: "It leads every month." });
  coach("insights", "read", insight.id);
}

function storedFiles() {
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, path))]));
}

try {
  fillMemory();
  fillLedger();
  decide();
  const ops = [{ op: "append_text", value: "Keep answers short." }];
  tool("memory_propose", { file: "preferences.md", ops, reason: "Asked for in a conversation" });
  const token = coach("token", "create", "laptop").trim();
  coach("backup");
  const pick = (list, ...keys) => list.map((item) => Object.fromEntries(keys.map((key) => [key, item[key]])));
  const said = {
    today,
    token,
    rows: pick(json("transactions"), "id", "date", "amountMinor", "currency", "description", "account"),
    history: pick(json("memory", "history"), "id", "subject"),
    // What a model was told stays true of the same things.
    refs: tool("transactions_search", { limit: 5 }).transactions.map(({ ref }) => ref),
  };
  const target = (ending) => new URL(`homes/${name}.${ending}`, import.meta.url);
  writeFileSync(target("zip"), zipSync(storedFiles(), { level: 9 }), { flag: "wx" });
  writeFileSync(target("json"), `${JSON.stringify(said, null, 2)}\n`, { flag: "wx" });
} finally {
  rmSync(folder, { recursive: true });
}
