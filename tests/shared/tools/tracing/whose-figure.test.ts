import { expect, test } from "vitest";
import { insights } from "../../../../shared/home/database/coach-tables.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";

const rows = ["2026-10-04 -61.35 SAFEWAY", "2026-11-04 -80.10 SAFEWAY", "2026-11-09 -500.00 BEST BUY"];
const lookUp = (...months) => ({ tools: months.map((month) => ["spending_by_category", { month }]) });

async function figuresOf(question, ...replies) {
  const { model, ask } = await coachOn("anthropic-api", { rows, today: "2026-12-05" });
  model.script = inTurn(...replies);
  return (await ask({ question })).answer[0];
}

test("the user's figure is theirs, unless a tool gives it for the same thing", async () => {
  const text = "You can spend $500 on groceries. Best Buy took $500 in November.";
  expect(await figuresOf("Can I spend $500?", lookUp("2026-11"), { text })).toMatchObject({
    figures: [{ given: "user", source: null }, { source: { path: "top_merchants[0].total" } }],
    unverified_numbers: [],
  });
});

test("a number is no better for coming back from a tool that it was given to", async () => {
  const estimate = { tools: [["debt_payoff", { extra_monthly: 275 }]] };
  const text = "Pay an extra $275.";
  expect((await figuresOf("What now?", estimate, { text })).unverified_numbers).toEqual(["275"]);
  expect((await figuresOf("And with $275?", estimate, { text })).figures).toMatchObject([
    { given: "user", source: null },
  ]);
});

test("a round figure that the coach puts forward is neither verified nor flagged", async () => {
  const text = "Groceries were $80.10 in November. Cut them by 10% and you would save $8.01. Fuel was $75.";
  expect(await figuresOf("Any advice?", lookUp("2026-11"), { text })).toMatchObject({
    figures: [{}, { given: "suggestion", source: null }, { derived: { operation: "product" } }, {}],
    unverified_numbers: ["75"],
  });
});

test("a model's own right difference carries its operands", async () => {
  const text = "Groceries rose by $18.75 from October to November.";
  const { figures } = await figuresOf("Groceries?", lookUp("2026-10", "2026-11"), { text });
  expect(figures).toMatchObject([
    { derived: { operation: "difference", operands: [{ value: 80.1 }, { value: 61.35 }] } },
  ]);
});

const HALF = "In November you spent $580.10, with $91.10 on groceries and ";

test.each([
  ["the token limit", { stop: "max_tokens" }, "answered"],
  ["a broken stream", { cut: true }, "failed"],
  ["the stop button", { wait: new Promise(() => {}) }, "cancelled"],
])(
  "an answer cut off by %s is checked and kept",
  async (_, ending, status) => {
    const { model, ask, services } = await coachOn("anthropic-api", { rows });
    const stop = new AbortController();
    model.script = inTurn(lookUp("2026-11"), () => {
      if (ending.wait) setTimeout(() => stop.abort(), 1000);
      return { text: HALF, ...ending };
    });
    expect(await ask({}, stop.signal)).toMatchObject({ status, answer: [{ unverified_numbers: ["91.10"] }] });
    expect(await services.db.select().from(insights)).toMatchObject([
      { body: expect.stringContaining("$91.10"), unverifiedNumbers: ["91.10"] },
    ]);
  },
  30_000,
);

test.each([
  ["On Nov 4, you paid $80.10, and $500.00 on the 9th.", []],
  ["On Nov 9, you paid $80.10.", ["80.10"]],
  ["You paid $500.00 on the 4th.", ["500.00"]],
  ["Since November 4 the largest payment was $500.00.", []],
  ["| Date | Paid |\n|---|---|\n| 2026-11-09 | $80.10 |\n| 11/9 | $500.00 |", ["80.10"]],
  ["Le 9 novembre, vous avez payé 80,10 $.", ["80,10"]],
  ["Am 4. November waren es 80,10 $, am 9. November 500,00 $.", []],
  ["Your biggest purchase was $580.10.", ["580.10"]],
  ["Your biggest purchase was $500.00, of $580.10 in total.", []],
  ["Altogether it came to $500.00.", ["500.00"]],
  ["Il 4 novembre hai pagato 500,00 $.", ["500,00"]],
])("a payment is held to its day, and is not the total: %s", async (text, flagged) => {
  const search = { tools: [["transactions_search", { month: "2026-11" }]] };
  expect((await figuresOf("What did I pay?", search, { text })).unverified_numbers).toEqual(flagged);
});
