import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "../../../shared/base/text/words.ts";
import { definitionOf } from "../../../shared/tools/definitions.ts";
import { TOOLS } from "../../../shared/tools/registry.ts";
import { shieldOf } from "../../../shared/tools/shield.ts";
import { ownerLens } from "../../../shared/view/household/owner-lens.ts";
import { leakPattern, plantedHousehold, secretNames } from "../../support/planted-household.ts";
import { runsOf } from "../../support/thorough.ts";

// What a model would pass for an argument of such a name, out of the results that it has had.
const REFERENCES = [
  [/ref|transaction|evidence/, /h_[0-9a-f]{10}/g],
  [/account/, /account-[a-z]+-\d+/g],
  [/member|owner|kid|child/, /kid-\d+/g],
  [/liabilit|loan/, /liability-\d+/g],
  [/contract/, /contract-\d+/g],
  [/asset|property/, /asset-\d+/g],
  [/category/, /[a-z]+\.custom_[0-9a-f]{8}/g],
  [/series|^id$|subscription/, /rec_[0-9a-f]{10}/g],
];

// What these tools need and their schemas cannot say.
const OWN_ARGUMENTS = {
  memory_propose: { file: "profile.md", ops: [{ op: "append_text", value: "kid-1 swims." }] },
  alternatives_record: { ref: "contract-1", source_url: "https://example.org/offer" },
  decision_propose: { ref: "contract-1", decision: "kept" },
};

/** A value that fits a JSON schema, with only what it requires. */
function fill(schema, name, seen) {
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return fill(choice, name, seen);
  if (schema.enum || "const" in schema) return schema.enum?.[0] ?? schema.const;
  if (schema.type === "array") return [fill(schema.items, name, seen)];
  if (schema.type === "boolean") return true;
  if (schema.type === "object")
    return Object.fromEntries((schema.required ?? []).map((key) => [key, fill(schema.properties[key], key, seen)]));
  if (schema.type !== "string") return Math.min(schema.maximum ?? 10_000, Math.max(schema.minimum ?? 0, 12));
  if (schema.format === "date") return "2026-11-02";
  if (/month/.test(name)) return "2026-11";
  return seen.match(REFERENCES.find(([names]) => names.test(name))?.[1] ?? /profile\.md/g)?.at(-1) ?? "none";
}

/** A tool's required arguments alone, then with each other argument, at each of its values if it lists some. */
function callsOf(tool, seen) {
  const schema = definitionOf(tool, "model").inputSchema;
  const base = { ...fill(schema, "", seen), ...OWN_ARGUMENTS[tool.name] };
  const valuesOf = (property, name) =>
    property.enum ?? property.items?.enum?.map((value) => [value]) ?? [fill(property, name, seen)];
  const variants = Object.entries(schema.properties ?? {}).flatMap(([name, property]) =>
    valuesOf(property, name).map((value) => ({ ...base, [name]: value })),
  );
  const texts = Object.keys(schema.properties ?? {}).filter((name) => schema.properties[name].type === "string");
  return { base, calls: [base, ...variants], texts };
}

const outcomeOf = (home, name, args) =>
  home.modelTool(name, args).then(
    (result) => ({ text: JSON.stringify(result) }),
    ({ code, message, cause }) => ({ code, text: message, cause }),
  );

const [first, second, third] = fc.sample(secretNames, { seed: 7, numRuns: 3 });

// Both modes are always tried, and a second country in a thorough run.
const HOUSEHOLDS = [
  ["FR", "standard", second],
  ["FR", "coarse", first],
  ["US", "standard", third],
];

test.each(HOUSEHOLDS.slice(0, Math.max(2, runsOf(HOUSEHOLDS.length))))(
  "in %s and %s mode no tool leaks a planted name, confirms a guess at one, or is withheld",
  async (country, detail, names) => {
    const home = await plantedHousehold(names, country, detail);
    const unread = (await home.view()).memory.problems.filter(({ file }) => !file.includes("broken"));
    expect(unread).toEqual([]);
    const leak = leakPattern(names);
    const faults = [];
    let seen = "";
    for (const tool of TOOLS) if (!tool.writes) seen += (await outcomeOf(home, tool.name, {})).text;

    for (const tool of TOOLS) {
      const { base, calls, texts } = callsOf(tool, seen);
      let hasAnswered = false;
      for (const args of calls) {
        const { code, text, cause } = await outcomeOf(home, tool.name, args);
        const call = `${tool.name} ${JSON.stringify(args)}`;
        hasAnswered ||= code === undefined;
        if (code === "withheld" || code === "failed") faults.push(`${call} is ${code}: ${cause}`);
        if (leak.test(fold(text))) faults.push(`${call} leaks ${leak.exec(fold(text))}`);
      }
      if (!hasAnswered && country === "FR") faults.push(`${tool.name} never answers`);

      for (const name of texts) {
        const guess = async (word) => {
          const { code, text } = await outcomeOf(home, tool.name, { ...base, [name]: word });
          // What a writing tool gives back holds a new id each time.
          return code || !tool.writes ? text : "stored";
        };
        const real = /account/.test(name) ? names.label : fold(/merchant/.test(name) ? names.payee : names.given);
        if ((await guess(real)) !== (await guess("nobodyatall"))) faults.push(`${tool.name} confirms a ${name}`);
      }
    }
    expect(faults).toEqual([]);
  },
  180_000,
);

test("with the redactor switched off, the guard withholds every result that holds a name", async () => {
  const home = await plantedHousehold(first, "FR", "standard");
  const view = await home.view();
  Object.assign((await shieldOf(home.services.db, view)).redactor, ownerLens(view), { audience: "model" });
  // The guard knows the household's own terms. Its payees are the redactor's alone.
  const { payee: _, ...own } = first;
  const codes = [];
  for (const { name } of TOOLS.filter(({ writes }) => !writes)) {
    const { code, text } = await outcomeOf(home, name, {});
    expect(fold(text), name).not.toMatch(leakPattern(own));
    codes.push(code);
  }
  expect(codes.filter((code) => code === "withheld").length).toBeGreaterThan(15);
}, 60_000);
