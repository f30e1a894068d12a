import { expect, test } from "vitest";
import { restoreEvent } from "../../../../shared/coach/agent/events.ts";
import { calculate } from "../../../../shared/tools/catalogue/calculate.ts";
import { definitionOf } from "../../../../shared/tools/definitions.ts";
import { newSession, REMEMBERED, recordResult } from "../../../../shared/tools/session.ts";
import { traceFigures } from "../../../../shared/tools/tracing/number-check.ts";
import { numbersIn } from "../../../../shared/tools/tracing/written.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";
import { household, statement } from "../../../support/household.ts";

async function afterALook() {
  const home = await household({
    checking: ["2026-11-04 -80.10 SAFEWAY", "2026-11-05 -20.15 NETFLIX", "2026-11-06 -12.00 SPOTIFY"],
    abroad: statement(["2026-11-07 -33.33 SAFEWAY"], { currency: "EUR" }),
  });
  await home.modelTool("transactions_search", { month: "2026-11" });
  home.session.given = numbersIn("What if I cut 10% or saved $250?");
  return {
    ...home,
    calculate: (operation, values, rest) => home.modelTool("calculate", { operation, values, ...rest }),
  };
}

test("derived figures are exact, and rounded once", async () => {
  const { calculate } = await afterALook();
  const dollars = (result) => ({ result, kind: "money", currency: "USD" });
  expect(await calculate("sum", [80.1, 20.15])).toEqual(dollars(100.25));
  expect(await calculate("average", [80.1, 20.15])).toEqual(dollars(50.13));
  expect(await calculate("difference", [250, 80.1])).toEqual(dollars(169.9));
  expect(await calculate("product", [20.15, 12])).toEqual(dollars(241.8));
  expect(await calculate("product", [52, 20.15])).toEqual(dollars(1047.8));
  expect(await calculate("product", [20.15, 10])).toEqual(dollars(2.02));
  expect(await calculate("ratio", [80.1, 4])).toEqual(dollars(20.03));
  expect(await calculate("per_period", [80.1], { from: "week", to: "month" })).toEqual(dollars(347.1));
  expect(await calculate("ratio", [80.1, 20.15])).toEqual({ result: 3.98, kind: "count" });
  expect(await calculate("percent_of", [20.15, 100.25])).toEqual({ result: 20.1, kind: "percent" });
  expect(await calculate("percent_change", [80.1, 20.15])).toEqual({ result: -74.84, kind: "percent" });
});

test("anything else is refused with its cause", async () => {
  const { calculate } = await afterALook();
  await expect(calculate("sum", [80.1, 7])).rejects.toThrow("values[1] is not a figure");
  await expect(calculate("product", [80.1, 1.07])).rejects.toThrow("values[1] is not a figure");
  await expect(calculate("product", [41, 43])).rejects.toThrow("values[0] is not a figure");
  await expect(calculate("sum", [80.1, 33.33])).rejects.toThrow("different currencies");
  await expect(calculate("ratio", [80.1, 33.33])).rejects.toThrow("different currencies");
  await expect(calculate("sum", [250, 33.33])).rejects.toThrow("different currencies");
  await expect(calculate("sum", [80.1, 10])).rejects.toThrow("all amounts");
  await expect(calculate("product", [80.1, 20.15])).rejects.toThrow("a count or a percentage");
  await expect(calculate("percent_of", [80.1, 0])).rejects.toThrow("divides by zero");
  await expect(calculate("difference", [80.1])).rejects.toThrow("two values");
});

test("a result is traced with its inputs' labels", async () => {
  const { calculate, session } = await afterALook();
  await calculate("product", [80.1, 12]);
  expect(traceFigures("Groceries are $961.20 a year. Fuel is $961.20.", session, "2026-12-25")).toMatchObject([
    { source: { call: "call_2", tool: "calculate", path: "result" } },
    { problem: "wrong_category" },
  ]);
});

test("its definition is small enough for a small model", () => {
  expect(JSON.stringify([calculate.description, definitionOf(calculate, "model").inputSchema]).length).toBeLessThan(
    900,
  );
});

test("a long session forgets its oldest numbers and references", () => {
  const session = newSession();
  const all = Array.from({ length: REMEMBERED + 1 }, (_, value) => value);
  const refs = all.map((value) => `h_${String(value).padStart(10, "0")}`);
  recordResult(
    session,
    { tool: "a_tool" },
    refs,
    all.map((value) => ({ value })),
  );
  expect([session.facts.length, session.facts[0].value]).toEqual([REMEMBERED, 1]);
  expect([session.refs.size, session.refs.has(refs[0])]).toEqual([REMEMBERED, false]);
});

test("the model hears why a figure failed, and the owner's offsets survive real names", async () => {
  const { model, ask } = await coachOn();
  model.script = inTurn(
    { tools: [["spending_by_category", { month: "2026-11" }]] },
    { text: "In October adult-1 spent $980.10." },
    { tools: [["calculate", { operation: "difference", values: [1500, 980.1] }]] },
    { text: "In November adult-1 spent $980.10, leaving $519.90." },
  );
  const { answer, tool_call } = await ask({ question: "What is left of $1,500?" });
  expect(model.requests[2].messages.at(-1).content).toContain("980.10: it is not the figure of the month");
  expect(answer[0].unverified_numbers).toEqual([]);
  expect(answer[0].figures.map(({ source }) => source)).toEqual([
    { call: tool_call[0].id, tool: "spending_by_category", path: "total" },
    { call: tool_call[1].id, tool: "calculate", path: "result" },
  ]);
  const { data } = restoreEvent({ id: 1, type: "answer", data: answer[0] }, (text) =>
    text.replace("adult-1", "Maëlle K."),
  );
  expect(data.figures.map(({ start, end }) => data.text.slice(start, end))).toEqual(["980.10", "519.90"]);
});
