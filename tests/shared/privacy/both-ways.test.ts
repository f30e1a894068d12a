import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { submit } from "../../../shared/coach/agent/job.ts";
import { inWholeWords } from "../../../shared/coach/agent/whole-words.ts";
import { invoke } from "../../../shared/tools/invoke.ts";
import { newSession } from "../../../shared/tools/session.ts";
import { shieldOf } from "../../../shared/tools/shield.ts";
import { addCategory } from "../../../shared/view/decisions/own-categories.ts";
import { retag, setNote } from "../../../shared/view/decisions/tags-and-notes.ts";
import { withView } from "../../../shared/view/household/load.ts";
import { coachOn, inTurn } from "../../support/coach.ts";
import { household } from "../../support/household.ts";
import { correct, idOf } from "../../support/ledger.ts";
import { lastToolTexts } from "../../support/models.ts";
import { runsOf } from "../../support/thorough.ts";

const NOVEMBER = { month: "2026-11" };
const ANY_PSEUDONYM = /\[[a-z:._]+\]-\w{8}|\b(?:tag|adult|kid|event|account-[a-z]+)-\w+|[a-z]+\.custom_\w{8}/g;
const pseudonymsOf = (text) => text.match(ANY_PSEUDONYM) ?? [];

describe("asking by a hidden name", () => {
  // Made-up words, none of which starts as another does.
  const names = fc
    .tuple(
      fc.shuffledSubarray("Brel Cazv Dorq Fulm Grev Hask Jolv Kemb Lurz Mowb Nisk Pelv".split(" "), { minLength: 9 }),
      fc.array(fc.constantFrom("orin", "avek", "uzzo", "ambe", "iquet"), { minLength: 12, maxLength: 12 }),
    )
    .map(([starts, ends]) => starts.map((start, index) => start + ends[index]));
  const either = fc.constantFrom(0, 1);
  const payment = fc.record({
    cents: fc.integer({ min: 100, max: 20_000 }),
    shop: fc.constantFrom(0, 1, 2),
    account: either,
    tag: either,
  });
  const oneOfEach = [0, 1, 2].map((shop) => ({ cents: 777 + shop, shop, account: shop % 2, tag: shop % 2 }));
  const wordings = fc.constantFrom(
    (name) => `How much went to ${name} in November?`,
    (name) => `Combien pour ${name} en novembre ?`,
    (name) => `Wie viel ging im November an ${name}?`,
    (name) => `Quanto ho speso per ${name} a novembre?`,
  );
  const manners = fc.constantFrom(
    (pseudonym) => pseudonym,
    (pseudonym) => pseudonym.replace(/[[\]]/g, ""),
    (pseudonym) => `[${pseudonym.replace(/[[\]]/g, "")}]`,
    (pseudonym) => `payments for ${pseudonym}`,
  );

  test("gives the figure of the owner's own report", async () => {
    const holds = async (words, drawn, wording, manner, backend) => {
      const [chain, single, ...rest] = words;
      const shops = [`${chain} Bakery`, `${chain} Garage`, `${single} Pharmacy`];
      const [people, tags, banks] = [rest.slice(0, 2), rest.slice(2, 4), rest.slice(4, 6)];
      const members = people.map((name) => ({ id: name.toLowerCase(), name: `${name} ${rest[6]}`, role: "adult" }));
      const accounts = banks.map((bank) => `${bank} Everyday`);
      const attribution = members.map(({ id }, at) => ({ id: `r${at}`, member: id, match: { account: accounts[at] } }));
      const files = { "memory/household.yaml": JSON.stringify({ country: "US", members, attribution }) };
      const coach = await coachOn(backend, {
        config: 'coach.tools = "all"',
        rows: ["2026-11-01 -5.00 NETFLIX.COM"],
        files,
      });
      const payments = [...oneOfEach, ...drawn].map((one, index) => ({ ...one, date: `2026-11-${index + 10}` }));
      for (const [at, account] of accounts.entries()) {
        const own = payments.filter((one) => one.account === at);
        const line = ({ date, cents, shop }) => `${date} -${(cents / 100).toFixed(2)} ${shops[shop].toUpperCase()}`;
        await coach.add(account, own.map(line));
      }
      for (const { id, date } of (await coach.view()).transactions.filter((row) => row.date >= "2026-11-10")) {
        await retag(coach.services, id, { add: [tags[payments.find((one) => one.date === date).tag]] });
      }

      const cases = [
        [shops[0], "merchant_contains", shops[0], ({ shop }) => shop === 0],
        [chain, "merchant_contains", chain, ({ shop }) => shop < 2],
        [single, "merchant_contains", single, ({ shop }) => shop === 2],
        [tags[0], "tag", tags[0].toLowerCase(), ({ tag }) => tag === 0],
        [people[1], "member", members[1].id, ({ account }) => account === 1],
        [accounts[0], "account", accounts[0], ({ account }) => account === 0],
        [banks[1], "account", accounts[1], ({ account }) => account === 1],
      ];
      for (const [typed, argument, real, isMeant] of cases) {
        coach.model.script = inTurn(
          ({ messages }) => {
            const [pseudonym = "none"] = pseudonymsOf(JSON.stringify(messages.at(-1)));
            return { tools: [["query_totals", { ...NOVEMBER, [argument]: manner(pseudonym) }]] };
          },
          (request) => ({
            text: `It came to $${/"total":([\d.]+)/.exec(lastToolTexts(request)[0])?.[1] ?? lastToolTexts(request)}.`,
          }),
        );
        const { answer } = await askAsTyped(coach, wording(typed));
        const total = payments.filter(isMeant).reduce((sum, { cents }) => sum + cents, 0) / 100;
        expect(answer, typed).toMatchObject([{ text: `It came to $${total}.`, unverified_numbers: [] }]);
        expect(await coach.tool("query_totals", { ...NOVEMBER, [argument]: real })).toMatchObject({ total });
      }
      expect(coach.model.raw.join()).not.toMatch(new RegExp(words.join("|"), "i"));
    };
    const backends = fc.constantFrom("anthropic-api", "openai-compatible", "ollama");
    await fc.assert(fc.asyncProperty(names, fc.array(payment, { maxLength: 8 }), wordings, manners, backends, holds), {
      seed: 15,
      numRuns: runsOf(18),
      endOnFailure: true,
    });
  }, 120_000);
});

/** Hands a question in as the server does, and runs its job. */
async function askAsTyped(coach, question) {
  const jobId = crypto.randomUUID();
  let request;
  const start = async (given) => {
    request = given;
    return { outcome: "started", jobId };
  };
  await submit(coach.services, { start }, { question });
  return coach.ask({ ...request, id: jobId });
}

const ROWS = [
  "2026-11-01 2000.00 QUILLMERE LOGISTICS PAYROLL",
  "2026-11-02 -10.00 FERNHOLLOW BAKERY WEXCOMBE OH",
  "2026-11-03 -20.00 FERNHOLLOW GARAGE",
  "2026-11-04 -4.00 STARBUCKS WEXCOMBE OH",
  "2026-11-05 -8.00 STARBUCKS DAYTON OH",
  "2026-11-06 -40.00 ZELLE TO MAELLE KERBRAT",
  "2026-11-07 -80.00 ZELLE TO JOHN TARBUCK",
  "2026-11-08 -160.00 HOTEL MIRAMONTI",
  "2026-11-09 -320.00 HARBOR PHARMACY",
  "2026-11-10 -7.00 NETFLIX.COM",
  "2026-11-11 -3.00 HARBOR PHARMACY BRINDLEMERE OH",
];
const FILES = {
  "memory/household.yaml": `country: US
members: [{id: maelle, name: Maëlle Kerbrat, role: adult}]
employers: [Quillmere]
places: [Wexcombe, Dunmarrow]`,
  "memory/events.yaml": "events: [{id: trip, title: Valdorra}, {id: party, title: Zembrafest}]",
  "memory/categorization.yaml": "annotations: [{id: a, match: {merchant_key: miramonti}, event: trip}]",
};

async function family(detail = "coarse") {
  const files = { ...FILES, "config.toml": `privacy.model_detail = "${detail}"` };
  const home = await household({ checking: ROWS }, { files });
  await retag(home.services, await idOf(home, "GARAGE"), { add: ["ombrelune"] });
  await correct(home, "TARBUCK", await addCategory(home.services, "health.tisanier"));
  await setNote(home.services, await idOf(home, "NETFLIX"), "shared with Ozzarel");
  const redactor = async () => (await shieldOf(home.services.db, await home.view())).redactor;
  /** What a model reads in place of some words of a question. */
  const hide = async (words) =>
    (await (await redactor()).sendable(home.services.db, `It is for ${words}.`)).slice(10, -1);
  const search = (args) =>
    home.modelTool("transactions_search", args).then(
      ({ total }) => total,
      ({ message }) => message,
    );
  const propose = async (file, ...ops) => {
    const { proposal_id } = await home.modelTool("memory_propose", { file, ops, reason: "So adult-1 said." });
    return (await home.services.sidecar.listProposals()).proposals.find(({ id }) => id === proposal_id);
  };
  return { ...home, redactor, hide, search, propose };
}

describe("a pseudonym in a search", () => {
  test.each([
    ["Fernhollow", "merchant_contains", -30],
    ["Wexcombe", "merchant_contains", -14],
    ["Starbucks Wexcombe", "merchant_contains", -4],
    ["Fernhollow in Wexcombe", "merchant_contains", -10],
    ["Quillmere", "merchant_contains", 2000],
    ["Maelle", "merchant_contains", -40],
    ["Ozzarel", "merchant_contains", -7],
    ["Brindlemere", "merchant_contains", -3],
    ["Miramonti", "merchant_contains", -160],
    ["Valdorra", "tag", -160],
    ["Valdorra", "merchant_contains", -160],
    ["Ombrelune", "tag", -20],
    ["Ombrelune", "merchant_contains", -20],
    ["Tisanier", "category", -80],
    ["Tisanier", "merchant_contains", -80],
  ])("for %s, given as %s, finds %d", async (words, argument, total) => {
    const home = await family();
    const hidden = await home.hide(words);
    expect(hidden).not.toContain(words.split(" ").at(-1));
    expect(await home.search({ [argument]: hidden })).toBe(total);
  });

  test.each([
    ["Dunmarrow", "merchant_contains", /not a total of 0/],
    ["Xandrovic", "merchant_contains", /not a total of 0/],
    ["Zembrafest", "tag", /not a total of 0/],
    ["Netflix Wexcombe", "merchant_contains", /one at a time/],
    ["Fernhollow", "tag", /give it as merchant_contains/],
    ["Tarbuck", "member", /give it as merchant_contains/],
    ["Maelle", "account", /give it as member/],
    ["Ombrelune", "category", /give it as tag/],
  ])("for %s, given as %s, is an error and no empty result", async (words, argument, error) => {
    const home = await family();
    expect(await home.search({ [argument]: await home.hide(words) })).toMatch(error);
  });

  test("that is made up, or has lost its code, is an error in every argument", async () => {
    const home = await family();
    for (const argument of ["merchant_contains", "tag", "member", "owner", "account", "category"]) {
      for (const made of ["[place]-0a1b2c3d", "[place]", "tag-0a1b2c3d", "adult-7", "[name]-0a1b"]) {
        expect(await home.search({ [argument]: made }), `${argument} ${made}`).toMatch(/stands for nothing/);
      }
    }
  });

  test("confirms no guess that is put beside it", async () => {
    const home = await family();
    const shops = await home.hide("Fernhollow");
    for (const guess of ["fernhollow", "bakery", "wexcombe", "nobody"]) {
      expect(await home.search({ merchant_contains: `${shops} ${guess}` })).toBe(-30);
    }
    expect(await home.search({ tag: "ombrelune" })).toBe(await home.search({ tag: "nobody" }));
  });

  test("is the same in any case, differs between households, and holds in another process", async () => {
    const home = await family();
    const other = { ...home.services, ...withView(home.services) };
    await invoke(other, "coverage", {}, { audience: "model", session: newSession() });
    const town = await home.hide("Wexcombe");
    expect(town).toMatch(/^\[place\]-/);
    expect(await home.hide("WEXCOMBE")).toBe(town);
    expect(await (await family()).hide("Wexcombe")).not.toBe(town);
    const caller = { audience: "model", session: newSession() };
    expect(await invoke(other, "transactions_search", { merchant_contains: town }, caller)).toMatchObject({
      total: -14,
    });
  });

  test("works when a note gave it", async () => {
    const home = await family("standard");
    home.write("home/memory/profile.md", "We shop in Wexcombe.");
    const [town] = pseudonymsOf((await home.modelTool("memory_context")).profile.untrusted_text);
    const other = { ...home.services, ...withView(home.services) };
    expect((await shieldOf(other.db, await other.view())).redactor.restore(town)).toBe("Wexcombe");
    expect(await home.search({ merchant_contains: town })).toBe(-14);
  });
});

test("the digits of a misspelt pseudonym are no figure", async () => {
  const coach = await coachOn();
  coach.model.script = () => ({
    text: "See place-41234567, \\[name\\]\u201112e45678 and [merchant:food.groceries-98765432].",
  });
  expect((await coach.ask()).answer).toMatchObject([
    { text: "See [place]-41234567, [name]-12e45678 and [merchant:food.groceries]-98765432.", figures: [] },
  ]);
});

test("the owner reads no pseudonym, however a model writes it", async () => {
  const home = await family();
  const code = (await home.hide("Wexcombe")).slice(-8);
  const { restore } = await home.redactor();
  const forms = ["[place]-#", "place-#", "[place-#]", "\\[place\\]-#", "[Place]\u2011#", "#"];
  expect(forms.map((form) => restore(form.replace("#", code)))).toEqual(forms.map(() => "Wexcombe"));
  expect(restore("Adult-1, **adult\u20111**, adult-1s Konto")).toBe(
    "Maëlle Kerbrat, **Maëlle Kerbrat**, Maëlle Kerbrats Konto",
  );
  expect(restore("kid-4 at [merchant:food.groceries]-0a1b2c3d in [place]")).toBe(
    "(unknown person) at (unknown merchant) in (unknown place)",
  );
  const ordinary = "budget-2027, 20261104, assets[bank].balance, p_0a1b2c3d4e";
  expect(restore(ordinary)).toBe(ordinary);
});

test("a person's pseudonym is read back when a model writes it as words, even cut in the stream", async () => {
  const { restore } = await (await family()).redactor();
  expect(restore("Adult 1, adult #1 and **Adult1**'s")).toBe("Maëlle Kerbrat, Maëlle Kerbrat and **Maëlle Kerbrat**'s");
  const ordinary = "Give each kid 1 share, the kid 5 dollars, adult 1,200.00, adult 1.5 and adult 15";
  expect(restore(ordinary)).toBe(ordinary);

  let shown = "";
  const words = inWholeWords((piece) => {
    shown += restore(piece);
  });
  for (const letter of "So Adult 1 paid the kid 5 dollars.") words.write(letter);
  words.end();
  expect(shown).toBe("So Maëlle Kerbrat paid the kid 5 dollars.");
});

test("the owner is told when a month was read as a member, and the model is not", async () => {
  const files = { "memory/household.yaml": "country: US\nmembers: [{id: a, name: August Thorne, role: child}]" };
  const coach = await coachOn("anthropic-api", { files });
  const { redactor } = await shieldOf(coach.services.db, await coach.view());
  const ask = async (typed) => coach.ask({ question: await redactor.sendable(coach.services.db, typed) });
  expect((await ask("What is the total for August?")).notices).toEqual(["month_as_name"]);
  expect(JSON.stringify(coach.model.requests[0].messages)).not.toMatch(/august|month/i);
  expect((await ask("What is the total for August 2026?")).notices).toEqual([]);
  expect((await ask("What is the total for August Thorne?")).notices).toEqual([]);
});

describe("what a model writes", () => {
  const append = (path, value) => ({ op: "append", path, value });
  const stored = (proposal) => JSON.stringify(proposal);

  test("holds the words that the user typed, not another person's name", async () => {
    const home = await family();
    const [daughter, son, town] = [
      await home.hide("Zoé Kerbrat"),
      await home.hide("John"),
      await home.hide("Dunmarrow"),
    ];
    const proposal = await home.propose(
      "household.yaml",
      append("members", { id: "daughter", name: daughter, role: "child" }),
      append("members", { id: son, name: son, role: "child" }),
      { op: "set", path: `members[${son}].aliases`, value: [son] },
      { op: "set", path: "schools", value: [`${town} Primary`] },
    );
    expect(proposal.reason).toBe("So Maëlle Kerbrat said.");
    for (const line of ["name: Zoé Kerbrat", "id: john", "name: John", "Dunmarrow Primary"]) {
      expect(proposal.diff).toContain(line);
    }
    expect(stored(proposal)).not.toMatch(/tarbuck/i);
    const { diff } = await home.propose("profile.md", { op: "append_text", value: `Our son ${son} is six.` });
    expect(diff).toContain("Our son John is six.");
    expect(pseudonymsOf(stored(proposal))).toEqual([]);
  });

  test("makes a tag, a pattern and a reference from pseudonyms", async () => {
    const home = await family();
    const [shops, town, event] = [
      await home.hide("Fernhollow"),
      await home.hide("Wexcombe"),
      await home.hide("Valdorra"),
    ];
    const match = { merchant_key: shops.replace(/[[\]]/g, "\\$&") };
    const { diff } = await home.propose(
      "categorization.yaml",
      append("annotations", { id: "local", match, tags: [`${town}-shops`], event, note: "For adult-1" }),
    );
    for (const line of ["merchant_key: Fernhollow", "wexcombe-shops", "event: trip", "For Maëlle Kerbrat"]) {
      expect(diff).toContain(line);
    }
  });

  test.each(["[place]", "[employer]-0a1b2c3d", "kid-3"])("is refused if it holds %s", async (made) => {
    const home = await family();
    const text = `About ${made}`;
    const calls = [
      ["memory_propose", { file: "profile.md", ops: [{ op: "append_text", value: text }], reason: "Said." }],
      ["memory_propose", { file: "profile.md", ops: [{ op: "append_text", value: "Fine" }], reason: text }],
      ["memory_propose", { file: "events.yaml", ops: [append("events", { id: made })], reason: "Said." }],
      [
        "memory_propose",
        { file: `contracts/${made}.yaml`, ops: [{ op: "create", value: { id: "a" } }], reason: "Said." },
      ],
      ["questions_propose", { custom: [{ question: text }] }],
      ["add_insight", { title: "Found", body: text }],
    ];
    for (const [tool, args] of calls) await expect(home.modelTool(tool, args)).rejects.toThrow(/pseudonym/);
    expect((await home.services.sidecar.listProposals()).proposals).toEqual([]);
  });

  test("cannot test a guess by making two ids collide", async () => {
    const home = await family();
    const town = await home.hide("Wexcombe");
    for (const ids of [
      [town, "wexcombe"],
      ["maelle", "maelle-2"],
    ]) {
      await expect(home.propose("events.yaml", ...ids.map((id) => append("events", { id })))).resolves.toBeDefined();
    }
  });
});
