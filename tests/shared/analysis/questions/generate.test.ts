import { expect, test } from "vitest";
import { answering, dismissing } from "../../../../shared/analysis/questions/edits.ts";
import { accounts } from "../../../../shared/home/database/ledger-tables.ts";
import { writeLedger } from "../../../../shared/ledger/store/write.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { setNote } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { HOUSEHOLD_YAML, PRIVATE_WORDS } from "../../../support/family.ts";
import { statement } from "../../../support/household.ts";
import { asking } from "../../../support/questions.ts";

const ZORBLAT = ["2026-03-02 -170.00 ZORBLAT QUUX", "2026-04-09 -130.00 ZORBLAT QUUX"];
const setAccounts = ({ services: { db } }, values) =>
  writeLedger(db, async () => ({ statements: [db.update(accounts).set(values)], result: null }));

test("an unknown business is asked about from the threshold up", async () => {
  const home = await asking({ checking: [...ZORBLAT, "2026-04-10 -299.99 VELMOR TARN", "2026-04-11 -900.00 WALMART"] });
  expect(await home.raised("merchant")).toMatchObject([
    {
      question:
        "What is Zorblat Quux? It has no sure category: 2 transactions from 2026-03-02 to 2026-04-09, $300.00 in all.",
      stake: 300,
      origin: "generated",
      created: "2026-12-25",
    },
  ]);
  home.write("home/config.toml", "[memory]\nquestion_min_stake = 100\n");
  expect(await home.raised("merchant")).toHaveLength(2);
});

test("3,000 yen is not worth a question, and 30,000 is", async () => {
  const rows = ["2026-03-02 -3000 VELMOR TARN", "2026-03-03 -30000 ZORBLAT QUUX"];
  const home = await asking({ checking: statement(rows, { currency: "JPY" }) });
  expect(await home.raised("merchant")).toMatchObject([{ stake: 30000, evidence: { currency: "JPY" } }]);
  expect(await home.raised("large")).toEqual([]);
});

test("a question keeps its id as rows arrive, and is never asked again in any status", async () => {
  const home = await asking({ checking: ZORBLAT });
  const [before] = await home.raised("merchant");
  await home.add("checking", ["2026-05-02 -50.00 ZORBLAT QUUX"]);
  expect(await home.raised("merchant")).toMatchObject([{ id: before.id, key: before.key, stake: 350 }]);

  await home.generate();
  const [merchant, account] = await home.stored();
  await home.change([...answering(merchant, "Pottery", "2026-12-25"), ...dismissing(account)]);
  expect((await home.generate()).writes).toEqual({});
});

test("a merchant that a hand-written question, an annotation, a contract or a category accounts for gets no question", async () => {
  const written = "questions:\n  - { id: mine, status: dismissed, question: 'Who is ZORBLAT-quux?' }\n";
  const contract = "id: club\nmerchant_match: zorblat\n";
  const annotation = "annotations:\n  - { id: clay, match: { merchant_key: zorblat }, tags: [hobby] }\n";
  for (const memory of [
    { "open-questions.yaml": written },
    { "categorization.yaml": annotation },
    { "contracts/club.yaml": contract },
  ]) {
    expect(await (await asking({ checking: ZORBLAT }, memory)).raised("merchant")).toEqual([]);
  }
  const home = await asking({ checking: ZORBLAT });
  await categorize(home.services, "1", "hobbies", {});
  expect(await home.raised("merchant")).toEqual([]);
});

test("whatever may be a person shares one question, with no name in it", async () => {
  const people = [
    "VIR SEPA MME YSOLDE FONTENOY",
    "PAYPAL *JOHN QUILLMERE",
    "KERBRAT SERVICES",
    "PLOEMEUR",
    "TRANSFER TO XQARO FONTENOYA",
  ];
  const rows = people.map((name, day) => `2026-03-0${day + 1} -${day === 0 ? 2600 : 400}.00 ${name}`);
  const home = await asking({ checking: statement(rows, { currency: "EUR" }) }, { "household.yaml": HOUSEHOLD_YAML });
  await home.generate();
  const about = (await home.stored()).filter(({ stake }) => stake);
  expect(about).toMatchObject([{ key: "held-back", stake: 4200, evidence: { counterparties: 5, count: 5 } }]);
  expect(JSON.stringify(about)).not.toMatch(PRIVATE_WORDS);
  expect((await home.stored()).map(({ question }) => question).join()).not.toMatch(PRIVATE_WORDS);
});

test("a large payment is asked about once, unless it is a habit, a transfer, pending or explained", async () => {
  const home = await asking({
    checking: [
      "2026-03-02 -2000.00 ZORBLAT QUUX",
      "2026-03-03 -1999.99 IKEA",
      "2026-03-04 -2500.00 BEST BUY",
      "2026-03-05 -3000.00 TRANSFER TO SAVINGS",
      ...["04", "06", "09"].map((month) => `2026-${month}-05 -2100.00 WALMART`),
      "2026-10-01 -4000.00 CHECK 1042",
      "?2026-12-24 -5000.00 TARGET",
    ],
    savings: ["2026-03-05 3000.00 TRANSFER FROM CHECKING"],
  });
  await setNote(home.services, "3", "The new television");
  expect((await home.raised("large")).map(({ question }) => question)).toEqual([
    "What was the payment of $4,000.00 on 2026-10-01?",
    "What was the payment of $2,000.00 to Zorblat Quux on 2026-03-02?",
  ]);
  expect(await home.raised("merchant")).toEqual([]);
});

test("missing key fields are asked for by kind: a lease has no rate", async () => {
  const dates = "start_date: 2024-01-01\nterm_months: 48\nmonthly_payment: 300\n";
  const home = await asking(
    {},
    {
      "liabilities/house.yaml": `id: house\nkind: mortgage\n${dates}principal: 9000\nrate: { nominal: null }\n`,
      "liabilities/van.yaml": `id: van\nkind: lld\n${dates}mileage_limit_km: 40000\n`,
      "contracts/gym.yaml": "id: gym\nprovider: Gym\nbilling: { amount: 0, period: monthly }\nrenewal: 2027-01-01\n",
      "assets.yaml": "assets:\n  - { id: john-pension, kind: pension }\n  - { id: pot, kind: cash, connected: true }\n",
    },
  );
  expect(
    (await home.raised("fill")).map(({ question, suggested_target }) => [question, suggested_target.field]),
  ).toEqual([
    ['What are the interest rate and capital still owed of the loan "house"?', "rate.nominal"],
    ['What is the notice period of the contract "gym"?', "notice_period_days"],
    ["What are the value and valuation date of this asset?", "assets[john-pension].value"],
  ]);
});

test("a figure is stale the day after its months have passed, and its successor can be too", async () => {
  const asset = (date) => `assets:\n  - { id: pot, kind: cash, balance: 5, as_of: ${date} }\n`;
  const loan = "id: house\nkind: mortgage\noutstanding: 9\noutstanding_as_of: 2026-06-24\n";
  const home = await asking({}, { "assets.yaml": asset("2026-09-25"), "liabilities/house.yaml": loan });
  expect(await home.raised("stale")).toMatchObject([{ evidence: { liability: "house", date: "2026-06-24" } }]);
  home.edit("assets.yaml", asset("2026-01-01"));
  await home.generate();
  home.edit("assets.yaml", asset("2026-09-24"));
  expect(await home.raised("stale")).toMatchObject([{ suggested_target: { field: "assets[pot].balance" } }]);
});

test("accounts, the household and its members are asked about until they are declared", async () => {
  const home = await asking({ checking: ZORBLAT });
  expect(await home.raised("acct")).toMatchObject([{ evidence: { missing: "owner purpose" } }]);
  expect(await home.raised("household")).toEqual([]);
  await setAccounts(home, { owner: "maelle", purpose: "main" });
  expect(await home.raised("acct")).toEqual([]);
  expect(await home.raised("household")).toHaveLength(1);

  home.edit("household.yaml", HOUSEHOLD_YAML.replace("role: adult", "role: adult, birth_year: 1985"));
  expect(await home.raised("household")).toEqual([]);
  expect(await home.raised("birth")).toMatchObject([
    { question: "In which year was the child who is member 2 of the household born?" },
  ]);
});

test("a running subscription is asked about until it has a contract; a habit or an ended one is not", async () => {
  const monthly = (months, text) => months.split(" ").map((month) => `2026-${month}-05 ${text}`);
  const home = await asking({
    checking: [
      ...monthly("09 10 11 12", "-13.49 NETFLIX.COM"),
      ...monthly("01 02 03 04", "-9.99 SPOTIFY"),
      ...monthly("09 10 11 12", "-50.00 WALMART"),
    ],
  });
  expect(await home.raised("recurring")).toMatchObject([
    { question: "Which contract is behind the $13.49 a month paid to Netflix?", stake: 161.88 },
  ]);
  home.edit("contracts/tv.yaml", "id: tv\nmerchant_match: netflix\n");
  expect(await home.raised("recurring")).toEqual([]);
});
