import { expect, test } from "vitest";
import { acceptProposal, listProposals } from "../../../memory-sync/memory/proposals/proposals.ts";
import { appending } from "../../../shared/analysis/questions/edits.ts";
import { recurringOf } from "../../../shared/analysis/recurring/recurring.ts";
import { ACCOUNT_LABEL, HOUSEHOLD_YAML, PRIVATE_WORDS } from "../../support/family.ts";
import { statement } from "../../support/household.ts";
import { asking } from "../../support/questions.ts";

const ROWS = [
  "2026-03-02 -2450.00 CB IKEA",
  "2026-03-03 -470.00 CB ZORBLAT QUUX",
  "2026-03-04 -600.00 VIR SEPA MME YSOLDE FONTENOY",
  ...["08", "09", "10", "11", "12"].map((month) => `2026-${month}-05 -13.49 PRLV NETFLIX.COM`),
];

function family(detail = "coarse") {
  const memory = {
    "household.yaml": HOUSEHOLD_YAML,
    "liabilities/kerbrat-house.yaml": "id: kerbrat-house\nkind: mortgage\nprincipal: 9000\nterm_months: 60\n",
  };
  const accounts = { [ACCOUNT_LABEL]: statement(ROWS, { currency: "EUR" }) };
  return asking(accounts, memory, `[privacy]\nmodel_detail = "${detail}"\n`);
}

test.each(["coarse", "standard"])("in %s mode a model gets each question's facts and no name", async (detail) => {
  const home = await family(detail);
  await home.generate();
  await home.change(
    appending([
      { id: "ask-maelle", topic: "Corentin", question: "Does Corentin still see Ysolde Fontenoy in Ploemeur?" },
      { id: "done", status: "dismissed", question: "Never shown" },
      {
        id: "edited",
        key: "large:x",
        origin: "generated",
        question: "Quillmere",
        evidence: { merchant: "Ysolde Fontenoy", date: "Maelle", missing: "Kerbrat", member: "ysolde", currency: "x" },
      },
    ]),
  );
  const result = await home.modelTool("open_questions");
  expect(JSON.stringify(result)).not.toMatch(PRIVATE_WORDS);
  expect(JSON.stringify(result)).not.toContain("Never shown");
  expect(home.session.suspicious).toBe(false);
  const ofKind = (wanted) => result.questions.find(({ kind }) => kind === wanted);

  expect(result.questions[0]).toMatchObject({
    id: expect.stringMatching(/^question-\d+$/),
    asks: "What was this large one-off payment?",
    about: { merchant: { untrusted_text: "IKEA" }, date: "2026-03-02", transaction: expect.stringMatching(/^h_/) },
    stake: 2450,
    currency: "EUR",
  });
  expect(ofKind("held-back")).toMatchObject({ stake: 600, about: { counterparties: 1 } });
  expect(ofKind("acct").about).toEqual({ account: "account-main-1", missing: ["owner", "purpose"] });
  expect(ofKind("birth").about).toEqual({ member: "adult-1" });
  expect(ofKind("fill").about).toMatchObject({ liability: "liability-1" });
  const scrubbed = { untrusted_text: expect.stringMatching(/kid-1 still see \[person\]-\w{8} in \[place\]/) };
  expect(ofKind("written").text).toEqual(detail === "coarse" ? null : scrubbed);
  expect((await home.tool("open_questions", { limit: 1 })).questions[0].question).toContain("€2,450.00 to IKEA");
});

async function acceptFirst(home) {
  const [{ id, seen }] = (await listProposals(home.services)).proposals;
  await acceptProposal(home.services, id, { seen, confirmedFields: [] }, "cli");
}

test.each(["coarse", "standard"])(
  "in %s mode proposed questions wait for a person, who reads real names",
  async (detail) => {
    const home = await family(detail);
    const [{ id }] = recurringOf(await home.view());
    const asked = { series: [id, id], liabilities: ["liability-1"] };
    const result = await home.modelTool("questions_propose", {
      ...asked,
      custom: [{ question: "Does kid-1 get pocket money?" }],
    });
    expect(await home.stored()).toEqual([]);

    await acceptFirst(home);
    expect(await home.stored()).toMatchObject([
      { origin: "coach", question: expect.stringContaining("How often do you use Netflix"), stake: 161.88 },
      { key: "fill:liability:kerbrat-house" },
      { question: "Does Corentin Kerbrat get pocket money?" },
    ]);
    expect(home.read("open-questions.md")).toContain("## Open (3)");
    const open = await home.modelTool("open_questions");
    expect(open.questions[0]).toMatchObject({ kind: "usage", about: { series: id } });
    expect(JSON.stringify([result, open, await home.modelTool("memory_context")])).not.toMatch(PRIVATE_WORDS);
    await expect(home.modelTool("questions_propose", asked)).rejects.toMatchObject({ code: "nothing_to_ask" });
  },
);

test("a right guess at a hidden question or id gets the same answer as a wrong one", async () => {
  const home = await family();
  await home.change(appending([{ id: "mine", question: "Is the boat sold?" }]));
  const outcome = (args) => home.modelTool("questions_propose", args).then(({ next_step }) => next_step, String);
  const guess = (question) => outcome({ custom: [{ question }] });
  expect(await guess("Is the boat sold?")).toBe(await guess("Is the goat sold?"));
  expect(await outcome({ liabilities: ["kerbrat-house"] })).toBe(await outcome({ liabilities: ["other-house"] }));
  expect((await listProposals(home.services)).proposals).toHaveLength(2);
  expect(await outcome({ series: ["rec_0000000000"] })).toContain("as the recurring tool lists them");
});

test("a proposal is not accepted over a view that was edited", async () => {
  const home = await family();
  await home.modelTool("questions_propose", { custom: [{ question: "Why?" }] });
  home.edit("open-questions.md", "My own notes\n");
  await expect(acceptFirst(home)).rejects.toThrow("regenerate-view");
  expect(home.read("open-questions.md")).toBe("My own notes\n");
});
