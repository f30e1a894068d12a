import { expect, test } from "vitest";
import { lifeOf, monthsOf } from "../../../support/account-lives.ts";
import { household } from "../../../support/household.ts";

const linesOf = (rows) => rows.map(({ date, amount, text }) => `${date} ${(amount / 100).toFixed(2)} ${text}`);
const checking = linesOf(lifeOf("salaried", 1).rows);

async function notCovered(accounts, month) {
  const home = await household({ checking, ...accounts }, { env: { COACH_TODAY: "2026-09-05" } });
  const { warnings } = await home.tool("spending_by_category", { month });
  return warnings.filter(({ code }) => code === "not_covered").map(({ account }) => account);
}

test("savings, a wallet and a rarely used card leave every month complete", async () => {
  const quiet = {
    savings: ["2026-03-31 4.10 INTEREST", "2026-06-30 4.15 INTEREST"],
    wallet: ["2026-04-12 -20.00 MILL BAKERY", "2026-07-09 -35.00 TOY BARN"],
    card: ["2026-05-17 -61.20 HERON BOOKS"],
  };
  for (const month of ["2026-03", "2026-06", "2026-07"]) expect(await notCovered(quiet, month)).toEqual([]);
});

test("a card that is used every nine days covers the month of its last row", async () => {
  const days = ["06-08", "06-17", "06-26", "07-05", "07-14", "07-23"];
  const card = days.map((day) => `2026-${day} -310.00 GREEN GROCER`);
  expect(await notCovered({ card }, "2026-06")).toEqual([]);
  expect(await notCovered({ card }, "2026-07")).toEqual([]);
  expect(await notCovered({ card }, "2026-08")).toEqual(["card"]);
});

test("a busy card whose export ends in the middle of a month is missed", async () => {
  const card = linesOf(monthsOf(lifeOf("paidInFull", 1).rows, 3, 7).filter(({ date }) => date <= "2026-07-15"));
  expect(await notCovered({ card }, "2026-06")).toEqual([]);
  expect(await notCovered({ card }, "2026-07")).toEqual(["card"]);
});
