import { expect, test } from "vitest";
import { alerts } from "../../../../shared/home/database/alert-tables.ts";
import { coachOn } from "../../../support/coach.ts";

// A new table must be added to the export, or named here as something that is not the household's own.
const EXPORTED = `accounts alerts balances bank_links decisions dismissals imports insights llm_usage merchant_labels
  net_worth_snapshots own_categories removed_rows series_decisions subscription_alternatives subscription_decisions
  transactions transfer_decisions typed_rates word_choices`;
const CREDENTIALS = "tokens passes oauth_clients oauth_grants oauth_tokens pseudonym_key";
const LOGS_AND_WORKINGS = `account_renames alert_deliveries alert_messages bank_accounts bank_histories bank_requests daily_runs digests
  ecb_rates ledger_state ordinals pseudonym_words row_versions sent_framings sent_log suspicious_clients typed_questions`;

const ROWS = ["08", "09", "10", "11", "12"].flatMap((month) => [
  `2026-${month}-09 ${month < "11" ? "-13.49" : "-15.49"} NETFLIX.COM`,
  `2026-${month}-12 -40.00 FERNHOLLOW GYM`,
]);

test("each table is exported, or known to be left out", async () => {
  const { services } = await coachOn();
  const tables =
    "select name from sqlite_master where type = 'table' and name not glob '__*' and name not glob 'sqlite*'";
  const { rows } = await services.connection.exclusively((client) => client.execute(tables));
  const known = [EXPORTED, CREDENTIALS, LOGS_AND_WORKINGS].flatMap((names) => names.split(/\s+/));
  expect(rows.map(({ name }) => name).sort()).toEqual(known.sort());
});

test("JSON holds what was dismissed, hidden, asked and written down, from the terminal and the web app alike", async () => {
  const home = await coachOn("anthropic-api", { rows: ROWS, files: { "memory/profile.md": "We cycle.\n" } });
  const gym = (await home.tool("recurring")).series.find(({ merchant }) => merchant.includes("Gym"));
  const [rise] = (await home.tool("price_changes")).changes;
  for (const id of [gym.id, rise.id]) await home.coach("recurring", "dismiss", id);
  await home.coach("privacy", "hide", "Biscuit");
  await home.coach("note", "1", "Shared plan");
  await home.coach("transactions", "remove", "1");
  home.model.script = () => ({ text: "That is for adult-1." });
  await home.ask();

  const exported = await home.json("export");
  expect(exported).toMatchObject({
    seriesDecisions: [{ seriesId: gym.id, verdict: "dismissed" }],
    dismissed: [rise.id],
    hiddenWords: ["Biscuit"],
    decisions: [{ transactionId: 1, note: "Shared plan" }],
    imports: [{ read: 10, accounts: ["checking"] }],
    insights: [{ kind: "answer", body: expect.not.stringContaining("adult-1") }],
    modelUsage: [{ backend: "anthropic-api" }],
    memory: expect.arrayContaining([{ file: "profile.md", text: "We cycle.\n" }]),
  });
  expect(JSON.parse((await home.act("export_ledger", { format: "json" })).text)).toEqual(exported);
});

test("an alert is exported in words, without its packed messages", async () => {
  const home = await coachOn();
  const alert = { id: "a1", kind: alerts.kind.enumValues[0], title: "A price rose", detail: "By 2.00.", link: "/" };
  const [severity] = alerts.severity.enumValues;
  const standing = { severity, peak: severity, state: alerts.state.enumValues[0], raisedOn: "2026-12-01" };
  await home.services.db.insert(alerts).values({ ...alert, ...standing, said: '{"title":{"$message":"verbatim"}}' });

  const unset = { amountMinor: null, currency: null, snoozedUntil: null, resolvedOn: null };
  expect((await home.json("export")).alerts).toEqual([{ ...alert, ...standing, ...unset }]);
});
