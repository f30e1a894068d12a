import { afterAll, beforeAll, expect, test } from "vitest";
import { makeHome } from "../support/home.ts";
import { serve } from "../support/server.ts";

const home = makeHome();
let server;
let cookie;

beforeAll(async () => {
  const rows = ["2026-11-02,Grocer,-80.00", "2026-11-03,Bakery,-5.00", "2026-11-25,Payroll,2000.00"];
  const file = home.write("checking.csv", ["Date,Description,Amount", ...rows].join("\n"));
  await home.coach("import", file, "--account", "checking", "--currency", "USD");
  const terms = ["principal=300000", "rate.nominal=3", "start_date=2026-01-05", "term_months=240"];
  await home.coach("loans", "add", "house", "--kind", "mortgage", ...terms);
  server = await serve(home);
  cookie = (await fetch(server.link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
});

afterAll(async () => {
  await server?.stop();
  home.remove();
});

async function refusalInApp(action, args) {
  const headers = { cookie, origin: server.origin, "coach-locale": "en-US" };
  return (await (await server.request(`/api/v1/actions/${action}`, null, args, headers)).json()).error;
}

// With COACH_DEBUG, the terminal prints the error itself, and so its code.
async function codeAtTerminal(line) {
  const { stderr } = await home.run(line.split(" "), { env: { COACH_DEBUG: "1" } });
  return /^ {2}code: '(\w+)'/m.exec(stderr)?.[1] ?? stderr;
}

test.each([
  [
    "loans prepaid house 2000000 --keep term",
    "record_prepayment",
    { loan: "house", amount: 2e6, keep: "term" },
    "bad_amount",
  ],
  ["loans rate boat 1", "record_loan_rate", { loan: "boat", rate: 1 }, "unknown_liability"],
  ["rates set ZZZ USD 2", "set_rate", { base: "ZZZ", quote: "USD", rate: "2" }, "unknown_currency"],
  ["budget set food 0", "set_budget", { category: "food", amount: 0 }, "bad_amount"],
  ["budget set food 50 --from March", "set_budget", { category: "food", amount: 50, from: "March" }, "bad_arguments"],
  ["budget remove food", "remove_budget", { id: "food" }, "unknown_budget"],
  ["goals set car --target 0 --tag car", "set_goal", { id: "car", target: 0, tag: "car" }, "bad_amount"],
  ["account set checking --currency ZZZ", "edit_account", { account: "checking", currency: "ZZZ" }, "unknown_currency"],
  ["cash add 5 Tea --on 2099-01-01", "add_cash", { amount: "5", description: "Tea", date: "2099-01-01" }, "bad_date"],
  ["transfer link 1 2", "decide_transfer", { id: 1, other: 2, linked: true }, "bad_transfer"],
  ["categorize 1 nonsense", "categorize_transaction", { id: 1, category: "nonsense" }, "unknown_category"],
  ["note 99 Hello", "note_transaction", { id: 99, note: "Hello" }, "unknown_transaction"],
  [
    "split 1 groceries=90 clothing",
    "split_transaction",
    { id: 1, parts: [{ category: "groceries", amount: "90" }, { category: "clothing" }] },
    "bad_split",
  ],
  ["import undo 9", "undo_import", { id: 9 }, "unknown_import"],
  ["bank unlink 9", "unlink_bank", { link: 9 }, "unknown_link"],
  ["subs usage Films --frequency often", "record_usage", { ref: "Films", frequency: "often" }, "bad_arguments"],
  ["subs reject 99", "settle_decision", { id: 99, state: "rejected" }, "unknown_decision"],
  ["questions dismiss q-none", "dismiss_question", { id: "q-none" }, "unknown_question"],
  ["memory revert ffffff", "revert_change", { id: "ffffff" }, "unknown_change"],
  [`token create ${"n".repeat(61)}`, "create_token", { name: "n".repeat(61) }, "bad_arguments"],
  ["token revoke nope", "revoke_token", { name: "nope" }, "unknown_token"],
  ["device revoke nope", "revoke_device", { id: "nope" }, "unknown_device"],
])("`coach %s` and the web app's %s are refused alike", async (line, action, args, code) => {
  const [typed, clicked] = await Promise.all([codeAtTerminal(line), refusalInApp(action, args)]);
  expect([typed, clicked?.code]).toEqual([code, code]);
  expect(clicked.message).not.toMatch(/`|--\w|\bcheck\.\w/);
});

test("a browser cannot call what only the terminal offers", async () => {
  expect(await refusalInApp("set_field", {})).toMatchObject({ code: "unknown_route" });
});
