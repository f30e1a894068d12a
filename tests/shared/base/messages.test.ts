import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { productPath } from "../../../memory-sync/home.ts";
import { BUILT_IN_CATEGORIES, GROUPS } from "../../../shared/base/categories/tree.ts";
import { knownFault } from "../../../shared/base/errors/storage-faults.ts";
import { userError } from "../../../shared/base/errors/user-error.ts";
import { categories } from "../../../shared/base/messages/en/categories.ts";
import { fill, kindsIn } from "../../../shared/base/messages/fill.ts";
import { pack, unpack, wordedJson } from "../../../shared/base/messages/json.ts";
import { message, sentences } from "../../../shared/base/messages/message.ts";
import { money } from "../../../shared/base/money/amount.ts";

const GERMANY = { numbers: "de-DE", dates: "en-GB" };

async function entriesOf(folder) {
  const files = readdirSync(productPath(folder)).filter((name) => !["index.ts", "categories.ts"].includes(name));
  const parts = await Promise.all(files.map((name) => import(productPath(`${folder}/${name}`))));
  return parts.flatMap((part) => Object.entries(Object.values(part)[0]));
}

test.each(["shared/base/messages/en", "web/messages/en"])("%s has each code once, in valid ICU", async (folder) => {
  const entries = await entriesOf(folder);
  const codes = entries.map(([code]) => code);
  expect(codes.filter((code, at) => codes.indexOf(code) !== at)).toEqual([]);
  for (const [code, source] of entries) {
    const plain = [...kindsIn(source)].reduce(
      (text, [name, kind]) => text.replaceAll(`{${name}, ${kind}}`, "x"),
      source,
    );
    expect(() => new IntlMessageFormat(plain, "en"), code).not.toThrow();
    // In ICU, an apostrophe before a brace or a tag turns it into plain text.
    expect(source, code).not.toMatch(/'\{\w|'<\/?(cli|app)>/);
  }
});

test.each([
  ["shared/base/messages/en", ["shared", "cli", "host", "functions", "durable", "memory-sync"]],
  ["web/messages/en", ["web"]],
])("every message of %s is used", async (folder, users) => {
  const source = users
    .flatMap((user) => readdirSync(productPath(user), { recursive: true }).map((name) => `${user}/${name}`))
    .filter((path) => /\.tsx?$/.test(path) && !/messages.en/.test(path))
    .map((path) => readFileSync(productPath(path), "utf8"))
    .join();
  const quoted = new Set(source.match(/(?<=")[\w.-]+(?=")/g));
  // A code may also be put together, as in t(`kind.${kind}`).
  const patterns = source
    .match(/(?<=`)(?:[\w.]|\$\{[^}]+\})*\.(?:[\w.]|\$\{[^}]+\})*(?=`)/g)
    .filter((each) => /^\w|\w$/.test(each));
  const built = patterns.map(
    (each) =>
      new RegExp(
        `^${each
          .replace(/\$\{[^}]+\}/g, "§")
          .replaceAll(".", "\\.")
          .replaceAll("§", ".+")}$`,
      ),
  );
  for (const [, prefix] of source.matchAll(/Under\("([\w.]+)"/g)) built.push(new RegExp(`^${prefix}`));
  const codes = (await entriesOf(folder)).map(([code]) => code);
  expect(codes.filter((code) => !quoted.has(code) && !built.some((pattern) => pattern.test(code)))).toEqual([]);
});

// Only a command of the terminal can meet these.
const AT_TERMINAL =
  /^(bad_arguments\.(daily_passphrase|coach_digest_kind|privacy_log_last|target_kind_alone|contact_\w+|tool_json)|no_backend\.for_model|(nothing_to_migrate|view_edited)\.questions|port_busy\.chosen|no_wrangler\.dev)$/;

test("no message shows the web app a flag, or a command that is not marked as one", async () => {
  const inApp = (source) => source.replace(/<(cli|code)>.*?<\/\1>/gs, "");
  const entries = (await entriesOf("shared/base/messages/en")).filter(([code]) => !AT_TERMINAL.test(code));
  expect(entries.filter(([, source]) => /`[a-z]|(?<![\w-])--[a-z]/.test(inApp(source))).map(([code]) => code)).toEqual(
    [],
  );
});

test("each built-in category and group has a label", () => {
  expect(Object.keys(categories).sort()).toEqual([...GROUPS, ...BUILT_IN_CATEGORIES].sort());
});

test("the terminal is told the command, and the web app what to do on the page", () => {
  const { code, message: words, said } = userError("unknown_liability.loan", { known: "house" });
  expect([code, words]).toEqual([
    "unknown_liability",
    "There is no such loan. The memory has: house. See `coach loans add`.",
  ]);
  expect(said.words(GERMANY)).toBe("There is no such loan. Reload the page.");
});

test("a command that is the only way out is shown to both, each in its own quotes", () => {
  const said = sentences(message("doctor.database"), false, message("doctor.server_down"));
  expect(String(said)).toBe("It opens and is whole. Not running. `coach serve` starts it.");
  expect(said.words(GERMANY)).toBe("It opens and is whole. Not running. “coach serve” starts it.");
});

test("a lost ledger's way out stays on the page, though it is a command", () => {
  const { said } = knownFault(Object.assign(new Error(), { code: "SQLITE_CORRUPT" }));
  expect(said.words(GERMANY)).toMatch(/damaged or missing.*“coach doctor”/);
});

test("figures, dates and lists are written as the household writes them", () => {
  const source = "{n, plural, one {# row} other {# rows}} of {sum, money} on {on, day}, in {in, month}: {names, and}";
  const values = { n: 1200, sum: money(123450, "EUR"), on: "2026-03-04", in: "2026-03", names: ["a", "b", "c"] };
  expect(fill(source, values, GERMANY)).toBe("1.200 rows of 1.234,50\u00a0€ on 4 Mar 2026, in March 2026: a, b and c");
});

test("a value stays text, whatever syntax it holds", () => {
  expect(String(message("verbatim", { text: "{x} <cli>'</cli> #" }))).toBe("{x} <cli>'</cli> #");
});

test("a message crosses between processes as data, and is worded at the edge", () => {
  const sent = {
    notes: [message("verbatim", { text: message("bad_amount.more_than_owed", { owed: money(5, "EUR") }) })],
  };
  expect(JSON.parse(wordedJson(unpack(pack(sent)), GERMANY)).notes[0]).toMatch(/^Only 0,05\u00a0€ was owed/);
});

test.each(["verbatim", null])("data that looks like a packed message (%j) crosses as the data that it is", (code) => {
  const sent = { ops: [{ value: { $message: code, values: { text: "x" }, entries: [["a", 1]] } }] };
  expect(unpack(pack(sent))).toStrictEqual(sent);
});
