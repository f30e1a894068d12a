import { expect, test } from "vitest";
import { z } from "zod";
import { capOutput, OUTPUT_LIMIT } from "../../../shared/tools/cap.ts";
import { amount, kindOf } from "../../../shared/tools/fields.ts";
import { isPlain, isWrapper, present } from "../../../shared/tools/present.ts";
import { TOOLS } from "../../../shared/tools/registry.ts";
import { ownerLens } from "../../../shared/view/household/owner-lens.ts";
import { household } from "../../support/household.ts";

/** The places in an output schema with a string of no declared kind, or an amount with no currency around it. */
function faultsIn(schema, path, hasCurrency = false) {
  if (kindOf(schema)) return kindOf(schema) === kindOf(amount) && !hasCurrency ? [path] : [];
  if (isWrapper(schema)) return faultsIn(schema.unwrap(), path, hasCurrency);
  if (schema.type === "array") return faultsIn(schema.element, path, hasCurrency);
  if (schema.type !== "object") return isPlain(schema) ? [] : [path];
  return Object.entries(schema.shape).flatMap(([key, child]) =>
    faultsIn(child, `${path}.${key}`, hasCurrency || "currency" in schema.shape),
  );
}

test("every string that a tool returns says what it is, and every amount has a currency", () => {
  expect(TOOLS.flatMap(({ name, output }) => faultsIn(output, name))).toEqual([]);
  expect(faultsIn(z.object({ rows: z.array(z.object({ name: z.string().optional(), amount })) }), "bad")).toEqual([
    "bad.rows.name",
    "bad.rows.amount",
  ]);
});

test("a bare string is refused at run time too, and an undeclared field never gets out", async () => {
  const presentation = { lens: ownerLens(await (await household()).view()), currency: undefined, scan: () => {} };
  expect(() => present(z.object({ name: z.string() }), { name: "x" }, presentation)).toThrow("must say what it is");
  expect(present(z.object({ count: z.int() }), { count: 1, iban: "x" }, presentation)).toEqual({ count: 1 });
});

test.each(TOOLS.map(({ name }) => name))("%s refuses an argument that it does not know", async (name) => {
  await expect((await household()).modelTool(name, { surprise: 1 })).rejects.toMatchObject({ code: "bad_arguments" });
});

test.each([
  [{ month: "2026-13" }, "month: Use YYYY-MM"],
  [{ date_from: "2026-02-30" }, "date_from: Use a real date"],
  [{ month: "2026-03", date_to: "2026-03-04" }, "Give only one of"],
  [{ date_from: "2026-03-05", date_to: "2026-03-04" }, "date_from is after date_to"],
  [{ limit: 51 }, "limit: Too big"],
  [{ category: "nonsense" }, "No such category"],
])("the arguments %j are refused with their cause", async (args, cause) => {
  await expect((await household()).modelTool("transactions_search", args)).rejects.toThrow(cause);
});

test("a long result is cut by halving its longest list, and says so", () => {
  const result = { total: 5, short: [1, 2, 3], nested: [{ rows: Array(1000).fill("x".repeat(97)) }] };
  capOutput(result);
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(OUTPUT_LIMIT);
  expect(result).toMatchObject({
    total: 5,
    short: [1, 2, 3],
    truncated_lists: [{ path: "nested[0].rows", shown: 125, total: 1000 }],
  });
});

test("a model's result is capped, with its totals whole", async () => {
  const home = await household(
    Object.fromEntries(Array.from({ length: 170 }, (_, n) => [`jar ${n}`, [`2026-03-04 -${n + 1}.00 GROCER`]])),
  );
  const result = await home.modelTool("coverage");
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(OUTPUT_LIMIT);
  expect(result.truncated_lists).toEqual([{ path: "accounts", shown: 85, total: 170 }]);
  expect((await home.modelTool("spending_by_category", { month: "2026-04", account: "account-main-3" })).total).toBe(0);
  expect((await home.modelTool("spending_by_category", { month: "2026-03" })).total).toBe((170 * 171) / 2);
});
