import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parsePath, valueAt } from "../../../../shared/home/memory/paths.ts";
import { plan, refusal } from "../../../support/memory-plans.ts";
import { choices, randomOperation, styledAssets } from "../../../support/styled-yaml.ts";
import { runsOf } from "../../../support/thorough.ts";

const SETTINGS = { seed: 7, numRuns: runsOf(300), endOnFailure: true };

const edited = (text, operation, options) =>
  plan({ "assets.yaml": text }, "assets.yaml", [operation], options).writes["assets.yaml"] ?? text;
const commentsIn = (text) => text.match(/# remark \d+: kept/g) ?? [];
const linesOf = (text) => text.split(/(?<=\n)/);

// The lines of the nearest thing on a path that has lines of its own.
function spanOf(spans, path) {
  return spans.get(path) ?? spanOf(spans, path.replace(/(\.\w+|\[[^\]]+\])$/, ""));
}

test("an operation changes no byte outside the lines of what it names", { timeout: 120_000 }, () => {
  const property = fc.property(choices, (random) => {
    const { text, data, spans } = styledAssets(random);
    const operation = randomOperation(random, data);
    const after = edited(text, operation, { dropComments: true });
    const story = JSON.stringify({ operation, text, after }, null, 1);
    expect(parse(after), story).toEqual(data);

    const lines = linesOf(text);
    const [first, last] = spanOf(spans, operation.path);
    const isRemoval = operation.op === "unset" || operation.op === "remove";
    // Blank lines go with what they set apart, and the key of a list or mapping left empty gains [] or {}.
    const emptied = isRemoval && Object.keys(valueAt(data, parsePath(operation.path).slice(0, -1))).length === 0;
    const head = lines.slice(0, emptied ? Math.max(first - 1, 0) : first).join("");
    const tail = lines.slice(last + 1).join("");
    expect(after.startsWith(isRemoval ? head.trimEnd() : head), story).toBe(true);
    expect(after.endsWith(isRemoval ? tail.trimStart() : tail), story).toBe(true);
    expect([after.startsWith("\uFEFF"), after.endsWith("\n")], story).toEqual([
      text[0] === "\uFEFF",
      text.endsWith("\n"),
    ]);
    if (text.includes("\n") && !/(?<!\r)\n/.test(text)) expect(after, story).not.toMatch(/(?<!\r)\n/);
  });
  fc.assert(property, SETTINGS);
});

test("setting a balance changes the characters of that number and no other", { timeout: 120_000 }, () => {
  const property = fc.property(choices, (random) => {
    const { text, data } = styledAssets(random);
    const asset = data.assets.find(({ balance }) => balance !== undefined);
    if (!asset) return;
    const after = edited(text, { op: "set", path: `assets[${asset.id}].balance`, value: 31415.92 });
    expect(after).toBe(text.replace(`balance: ${asset.balance}`, "balance: 31415.92"));
  });
  fc.assert(property, SETTINGS);
});

test("through a run of operations the data stays right, and no comment goes without leave", {
  timeout: 120_000,
}, () => {
  const property = fc.property(choices, (random) => {
    let { text, data } = styledAssets(random);
    for (let turn = 0; turn < 5; turn++) {
      const [before, operation] = [text, randomOperation(random, data)];
      text = edited(before, operation, { dropComments: true });
      expect(parse(text)).toEqual(data);
      if (commentsIn(text).length === commentsIn(before).length) expect(edited(before, operation)).toBe(text);
      else expect(refusal(() => edited(before, operation)).code).toBe("lost_comment");
    }
  });
  fc.assert(property, { ...SETTINGS, numRuns: SETTINGS.numRuns / 4 });
});
