import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { productPath } from "../../../../memory-sync/home.ts";
import { jsonSchemaFor, jsonSchemas } from "../../../../shared/home/memory/json-schemas.ts";

// After changing a schema, run this file with `vitest run -u`.
test.each(jsonSchemas())("schemas/$name is current", async ({ name, text }) => {
  await expect(text).toMatchFileSnapshot(productPath("schemas", name));
});

test("schemas/ holds nothing left over", () => {
  expect(jsonSchemas().map(({ name }) => name)).toEqual(expect.arrayContaining(readdirSync(productPath("schemas"))));
});

test("a schema is found by any name of its file", () => {
  expect(JSON.parse(jsonSchemaFor("liabilities/car.yaml").text).required).toEqual(["id", "kind"]);
  expect(() => jsonSchemaFor("events.md")).toThrow("There is no schema");
});
