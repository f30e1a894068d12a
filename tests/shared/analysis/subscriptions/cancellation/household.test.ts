import { expect, test } from "vitest";
import { letterFor } from "../../../../../shared/analysis/subscriptions/cancellation/letter/letter.ts";
import { subjectCalled } from "../../../../../shared/analysis/subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../../../../../shared/analysis/subscriptions/cancellation/terms.ts";
import { HOUSEHOLD_YAML, PRIVATE_WORDS } from "../../../../support/family.ts";
import { household, statement } from "../../../../support/household.ts";
import { months, paid } from "../../../../support/recurring.ts";

const CONTACT = 'contact: { address: "7 rue des Ajoncs\\n56270 Ploemeur", email: mk@example.org }\n';
const POLICY = `id: kerbrat-home
provider: Fontenoy Assurances
kind: insurance_home
holder: maelle
merchant_match: MAIF
contract_number: "99417720"
cancellation: { method: Ask Corentin Kerbrat to post it in Ploemeur }
`;

function homeWith({ payments = 14, files = {} } = {}) {
  const dates = months("2025-05", 5, 14).slice(-payments);
  const lines = [...paid("PRLV MAIF KERBRAT", dates, "-30.00"), ...paid("PRLV NETFLIX.COM", dates, "-13.49")].sort();
  return household(
    { "Maelle Boursorama": statement(lines, { currency: "EUR" }) },
    {
      env: { COACH_TODAY: "2026-06-10" },
      files: {
        "memory/household.yaml": HOUSEHOLD_YAML + CONTACT,
        "memory/contracts/kerbrat-home.yaml": POLICY,
        ...files,
      },
    },
  );
}

async function letterIn(home, { country, stated, ...options } = {}) {
  const view = await home.view();
  return letterFor(
    view,
    cancellationTermsOf(view, { ...subjectCalled(view, "kerbrat-home"), country, stated }),
    options,
  );
}

test("a first payment over a year ago proves that a policy is old enough", async () => {
  const { contracts } = await (await homeWith()).tool("cancellability", { contract: "kerbrat-home" });
  expect(contracts).toMatchObject([
    {
      can_cancel_now: true,
      earliest_end: "2026-07-10",
      inferred: ["start_date"],
      details: { start_date: "2025-05-05" },
    },
  ]);
});

test("a recent first payment does not prove that it is too young, but a stated start does", async () => {
  const home = await homeWith({ payments: 5 });
  const ask = async (args) => (await home.tool("cancellability", { contract: "kerbrat-home", ...args })).contracts[0];
  expect(await ask()).toMatchObject({ can_cancel_now: null, missing: expect.arrayContaining(["start_date"]) });
  expect(await ask({ start_date: "2026-02-01" })).toMatchObject({ can_cancel_now: false, free_from: "2027-02-01" });
});

test("with no argument it lists the contracts, then the series that have none", async () => {
  const home = await homeWith();
  const { contracts } = await home.tool("cancellability");
  expect(contracts.map(({ kind }) => kind)).toEqual(["insurance_home", "streaming"]);
  const one = await home.tool("cancellability", {
    series: contracts[1].series,
    commitment_end: "2025-05-05",
    notice_period_days: 1,
  });
  expect(one.contracts).toMatchObject([{ verdict: "now", earliest_end: "2026-06-11", missing: [] }]);
});

test("the calendar shows the day on which a policy becomes free to leave", async () => {
  const openings = async (payments) => {
    const { events } = await (await homeWith({ payments })).modelTool("calendar");
    return events.filter(({ kind }) => kind === "free_cancellation");
  };
  expect(await openings(12)).toMatchObject([{ date: "2026-07-05", contract: "contract-1", estimate: true }]);
  expect(await openings(14)).toEqual([]);
});

test("an empty household is told what to record", async () => {
  const home = await household();
  expect((await home.modelTool("cancellability")).guidance).toContain("coach memory new contract");
});

test.each([
  [{ start_date: "2026-01-01" }, "give a contract, a series or a kind"],
  [{ kind: "telecom", start_date: "2026-01-01", commitment_end: "2025-01-01" }, "comes before start_date"],
  [{ kind: "telecom", country: "UK" }, "is GB"],
  [{ kind: "telecom", reminder_sent: "soon" }, "or never"],
  [{ contract: "nothing" }, "no contract"],
])("the arguments %j are refused", async (args, cause) => {
  await expect((await household()).tool("cancellability", args)).rejects.toThrow(cause);
});

test.each(["coarse", "standard"])("no name, number or contact detail reaches a model in %s mode", async (mode) => {
  const home = await homeWith({ files: { "config.toml": `[privacy]\nmodel_detail = "${mode}"\n` } });
  const list = await home.modelTool("cancellability");
  const one = await home.modelTool("cancellability", { contract: list.contracts[0].contract });
  expect(one.contracts[0].details.rule.law).toContain("L113-15-2");
  const seen = JSON.stringify([list, one, await home.modelTool("onboarding_status")]);
  expect(seen).not.toMatch(PRIVATE_WORDS);
  expect(seen).not.toMatch(/99417720|Ajoncs|example\.org/);
});

test("the letter holds the holder, the contact, the number and the law, and a blank for the rest", async () => {
  const { text, blanks } = await letterIn(await homeWith());
  expect(text).toContain(
    "Maëlle Kerbrat\n7 rue des Ajoncs\n56270 Ploemeur\nmk@example.org\n\nFontenoy Assurances\n[adresse",
  );
  expect(text).toContain("contrat n° 99417720");
  expect(text).toContain("(article L113-15-2 du code des assurances). Elle prendra effet au plus tard 1 mois après");
  expect(blanks).toEqual(["provider_address"]);
});

test.each([
  ["IT", "con effetto dal giorno 1 gennaio 2027"],
  ["DE", "zum 1. Januar 2027, hilfsweise"],
  ["US", "June 10, 2026"],
  ["ES", "contract. It is to end on the earliest date possible."],
])("a letter for %s says: %s", async (country, words) => {
  expect((await letterIn(await homeWith(), { country, stated: { renewal: "2027-01-01" } })).text).toContain(words);
});

test("a letter cites no unconfirmed law, names no inferred date, and waits for the day on which notice counts", async () => {
  const home = await homeWith();
  const textFor = async (country, stated) => (await letterIn(home, { country, stated })).text;
  expect(await textFor("IT", { kind: "energy" })).not.toContain("ARERA");
  expect(await textFor("FR", { start_date: "2026-01-15" })).toContain("effet à la première date possible");
  expect(await textFor("FR", { start_date: "2025-07-01" })).toContain("1er juillet 2026");
  expect(await textFor("FR", { kind: "telecom", start_date: "2026-06-01", sold_at_distance: true })).toContain(
    "rétractation",
  );
});
