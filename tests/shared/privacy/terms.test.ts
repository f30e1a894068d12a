import { expect, test } from "vitest";
import { TOOLS } from "../../../shared/tools/registry.ts";
import { shieldOf } from "../../../shared/tools/shield.ts";
import { retag } from "../../../shared/view/decisions/tags-and-notes.ts";
import { household } from "../../support/household.ts";
import { idOf } from "../../support/ledger.ts";

const TEXTS = [
  "ZELLE TO ADAEZE OKONKWO RENT",
  "VENMO PAYMENT JOHN TARBUCK",
  "ZELLE TO VASQUEZ PLUMBING",
  "FERNHOLLOW GROCER",
  "PARKING",
  "JIMMY JOHNS 1234",
  "SUNRISE BAKERY WEXCOMBE OH",
  "HARBOR PHARMACY WEXCOMBE OH",
  "MAPLE DINER WEXCOMBE OH",
];
const ROWS = [
  ...TEXTS.map((text, index) => `2026-11-0${index + 1} -${index + 10}.00 ${text}`),
  "2026-11-15 2000.00 QUILLMERE LOGISTICS PAYROLL",
  "2026-11-16 80.00 BRAMBLEWICK",
];
const MEMBERS = "members: [{id: j, name: Jürgen Müller, role: adult}, {id: a, name: Amy Lee, role: adult}]";

const withoutCodes = (text) => text.replace(/\]-\w{8}/g, "]");

async function family(detail = "coarse") {
  const files = {
    "memory/household.yaml": `country: US\n${MEMBERS}`,
    "memory/profile.md": "- Work / home area towns: Dunmarrow, Saint-Ouvrel (since 2019)\n",
    "config.toml": `privacy.model_detail = "${detail}"`,
  };
  const home = await household({ checking: ROWS }, { files });
  await retag(home.services, await idOf(home, "BRAMBLEWICK"), { add: ["work"] });
  return { ...home, ...(await shieldOf(home.services.db, await home.view())) };
}

test("a question loses every spelling of a member, and the employers and towns that nobody declared", async () => {
  const { redactor, guard } = await family();
  const sent = {
    "JUERGEN MUELLER or muller jurgen?": "adult-1 or adult-1?",
    "Who are AMYLEE, leeamy, ALEE and JMUELLER77?": "Who are adult-2, adult-2, adult-2 and adult-1 77?",
    "Is there a canteen at quillmere, or at bramblewick?": /^Is there a canteen at \[employer\], or at \[employer\]\?$/,
    "From Wexcombe to dunmarrow by SAINT OUVREL": "From [place] to [place] by [place]",
  };
  for (const [question, expected] of Object.entries(sent))
    expect(withoutCodes(redactor.question(question))).toMatch(expected);
  expect(["Quillmere", "Wexcombe", "Dunmarrow"].filter((term) => guard.passes(term))).toEqual([]);
});

test.each(["coarse", "standard"])("in %s mode a payee has one pseudonym in results and questions", async (detail) => {
  const { redactor, modelTool } = await family(detail);
  const { transactions } = await modelTool("transactions_search");
  const paid = (size) => transactions.find(({ amount }) => amount === -size).merchant.untrusted_text;
  expect(JSON.stringify(transactions)).not.toMatch(/adaeze|okonkwo|tarbuck|vasquez|quillmere|wexcombe|bramblewick/i);
  expect(redactor.question("Did okonkwo adaeze, John or Vasquez get more?")).toBe(
    `Did ${paid(10)}, ${paid(11)} or ${paid(12)} get more?`,
  );
  const grocer = detail === "coarse" ? paid(13) : "Fernhollow";
  const question = redactor.question("More at Fernhollow than on parking, rent and Jimmy John's?");
  expect(question).toBe(`More at ${grocer} than on parking, rent and Jimmy John's?`);
  expect(redactor.question(question)).toBe(question);
});

test("a brand that holds a given name stays readable in typed text, and a stranger does not", async () => {
  const { redactor } = await family("standard");
  expect(withoutCodes(redactor.freeText("Free Mobile, paid for Sandrine Aubrac"))).toBe(
    "Free Mobile, paid for [person]",
  );
});

test("a member named after any word of a result blocks no tool", async () => {
  const home = await household({ Checking: ["2026-11-04 -9.00 NETFLIX.COM", "2026-11-05 -9.00 PRICE CHOPPER"] });
  const answers = async () => {
    const calls = TOOLS.filter(({ writes }) => !writes).map(({ name }) => home.modelTool(name));
    return (await Promise.allSettled(calls)).map(({ value }) => value);
  };
  const declare = (names) => {
    const members = names.map((name, index) => ({ id: `m${index}`, name, role: "adult" }));
    home.write("home/memory/household.yaml", JSON.stringify({ country: "FR", members }));
  };
  declare(["Ysolde"]);
  const before = await answers();
  const ours = JSON.stringify(before, (key, value) => (key === "untrusted_text" ? undefined : value));
  declare([...new Set(ours.match(/\b[a-z]{3,}\b/gi)), "Price"].filter((word) => !/chopper/i.test(word)));
  const after = await answers();
  expect(after.map(Boolean)).toEqual(before.map(Boolean));
  expect(JSON.stringify(after)).toContain("Price Chopper");
}, 60_000);

test("in standard mode a business is shown without the village that ends its name", async () => {
  const texts = ["FERNHOLLOW GROCER LITTLE SNORING", "BOULANGERIE GUILLOU SARZEAU", "PHARMACIE PLOEMEL"];
  const rows = texts.map((text, at) => `2026-11-0${3 - at} -9.00 ${text}`);
  const home = await household({ checking: rows }, { files: { "config.toml": 'privacy.model_detail = "standard"' } });
  const { transactions } = await home.modelTool("transactions_search");
  expect(transactions.map(({ merchant }) => merchant.untrusted_text)).toEqual([
    "Fernhollow Grocer",
    "Boulangerie Guillou",
    expect.stringMatching(/^\[merchant:/),
  ]);
});
