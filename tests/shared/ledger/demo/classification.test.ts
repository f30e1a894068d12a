import { expect, test } from "vitest";
import { installDemo } from "../../../../memory-sync/demo.ts";
import { groupOf } from "../../../../shared/base/categories/tree.ts";
import { sumBy } from "../../../../shared/base/collections/group.ts";
import { trueMonths } from "../../../support/demo-truth.ts";
import { household } from "../../../support/household.ts";

const shareOf = (items, holds) => items.filter(holds).length / items.length;

test.each(["FR", "US"])("with no model and no corrections, the %s demo is read close to its truth", async (country) => {
  const home = await household();
  const demo = await installDemo(home.services.home, { country });
  home.write("home/memory/categorization.yaml", "");
  const { transactions } = await home.view();
  const pairs = demo.rows.map((truth, index) => ({ truth, found: transactions[index] }));
  expect(shareOf(pairs, ({ truth, found }) => found.category === truth.category)).toBeGreaterThan(0.93);
  const isMisfiled = ({ truth, found }) => found.category && groupOf(found.category) !== groupOf(truth.category);
  expect(shareOf(pairs, isMisfiled)).toBeLessThan(0.04);

  const foundOf = new Map(pairs.map(({ truth, found }) => [truth, found]));
  const linked = pairs.filter(({ found }) => found.transferWith);
  expect(linked.every(({ truth, found }) => found.transferWith.id === foundOf.get(truth.transferWith)?.id)).toBe(true);
  expect(linked.length / demo.rows.filter((row) => row.transferWith).length).toBeGreaterThan(0.9);

  const { total } = await home.tool("spending_by_category", { date_from: demo.period.from, date_to: demo.period.to });
  const trueTotal = sumBy(trueMonths(demo.rows), (month) => month.spendingMinor) / 100;
  expect(Math.abs(total / trueTotal - 1)).toBeLessThan(0.03);
});
