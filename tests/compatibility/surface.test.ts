import { readFileSync, writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { expect, test } from "vitest";
import { z } from "zod";
import { breaksBetween } from "./breaks.ts";
import { commands, currentSurface } from "./surface.ts";

const SNAPSHOT = new URL("surface.jsonl", import.meta.url);
const current = await currentSurface();

// `npm test -- surface -u` adds what is new to the snapshot, unless something is broken.
test("no tool, route, command, flag or setting of a release is broken", () => {
  const released = Object.fromEntries(
    readFileSync(SNAPSHOT, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(breaksBetween(released, current)).toEqual([]);
  if (expect.getState().snapshotState.snapshotUpdateState !== "all") return;
  const lines = Object.entries(current).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(SNAPSHOT, lines.sort().join(""));
});

test("a loss is found in each part of the real surface", () => {
  const changed = structuredClone(current);
  delete changed["tool runway (model)"];
  delete changed["tool forecast (owner)"].gives.properties.end;
  changed["route POST /api/v1/tools/forecast"].takes.properties.scope.enum = ["propose", "owner"];
  delete changed["route POST /api/v1/coach/stream"].takes.properties.body.properties.question;
  delete changed["coach spending"].takes.properties["--month"];
  delete changed["config.toml"].takes.properties.coach.properties.model;
  expect(breaksBetween(current, changed).sort()).toEqual([
    "coach spending takes.--month: removed",
    "config.toml takes.coach.model: removed",
    "route POST /api/v1/coach/stream takes.body.question: removed",
    "route POST /api/v1/tools/forecast takes.scope: narrowed, without read",
    "tool forecast (owner) gives.end: removed",
    "tool runway (model): removed",
  ]);
  expect(current["route GET /api/v1/insights"].takes.properties.scope.enum).toEqual(["owner"]);
  expect(Object.keys(current).filter((name) => /^route .*\/(actions|accept)/.test(name))).toEqual([]);
});

const text = z.string();
const rows = (shape) => z.array(z.strictObject(shape));
const either = (shape) => z.union([z.object({ k: z.literal("a"), ...shape }), z.object({ k: z.literal("b") })]);

test.each([
  ["takes", "a removed field", rows({ a: text }), rows({}), "[].a: removed"],
  ["takes", "a renamed field", rows({ a: text }), rows({ b: text.optional() }), "[].a: removed"],
  ["takes", "a new required field", rows({}), rows({ a: text }), "[].a: newly required"],
  ["takes", "a field that lost its default", rows({ a: text.default("") }), rows({ a: text }), "[].a: newly required"],
  ["takes", "a lost choice", z.enum(["a", "b"]), z.enum(["a"]), ": narrowed, without b"],
  ["takes", "free text made a choice", text, z.enum(["a"]), ": narrowed, without most values"],
  ["takes", "a lower limit", text.max(9), text.max(8), ": narrowed by maxLength"],
  ["takes", "a new minimum", z.number(), z.number().min(0), ": narrowed by minimum"],
  ["takes", "a new pattern", text, text.regex(/a/), ": narrowed by pattern"],
  ["takes", "whole numbers only", z.number(), z.int(), ": retyped, no longer number"],
  ["takes", "null refused", text.nullable(), text, ": retyped, no longer null"],
  ["takes", "other keys refused", z.looseObject({}), z.strictObject({}), ".*: removed"],
  ["takes", "a loss inside a union", either({ a: text }), either({}), ".a: removed"],
  ["takes", "a new optional field", rows({}), rows({ a: text.optional() }), null],
  ["takes", "a new choice", z.enum(["a"]), z.enum(["a", "b"]), null],
  ["takes", "a wider type", z.int().min(1).max(5), z.number().min(0).nullable(), null],
  ["gives", "a renamed field", rows({ a: text }), rows({ b: text }), "[].a: removed"],
  ["gives", "a field that may be missing", rows({ a: text }), rows({ a: text.optional() }), "[].a: now optional"],
  ["gives", "a number made text", z.number(), text, ": retyped, now also string"],
  ["gives", "a value that may be null", text, text.nullable(), ": retyped, now also null"],
  ["gives", "a date made free text", z.iso.date(), text, ": retyped, no longer a date"],
  ["gives", "a renamed choice", z.enum(["a", "b"]), z.enum(["a", "c"]), ": narrowed, without b"],
  ["gives", "a new field", rows({ a: text }), rows({ a: text, b: text }), null],
  ["gives", "a new choice", z.enum(["a"]), z.enum(["a", "b"]), null],
  ["gives", "a value that is never null now", text.nullable(), text, null],
])("in what it %s, %s is judged rightly", (side, _, was, now, fault) => {
  const surfaceOf = (schema) => ({
    it: { [side]: z.toJSONSchema(schema, { io: side === "takes" ? "input" : "output" }) },
  });
  expect(breaksBetween(surfaceOf(was), surfaceOf(now))).toEqual(fault ? [`it ${side}${fault}`] : []);
});

const choice = (...names) => new Option("--a <x>").choices(names);

test.each([
  ["a lost alias", (c) => c.command("a").alias("b"), (c) => c.command("a"), " b: removed"],
  ["a lost short flag", (c) => c.option("-a, --all"), (c) => c.option("--all"), " takes.-a: removed"],
  [
    "a flag made mandatory",
    (c) => c.option("--a <x>"),
    (c) => c.requiredOption("--a <x>"),
    " takes.--a: newly required",
  ],
  [
    "a switch given a value",
    (c) => c.option("--a"),
    (c) => c.option("--a <x>"),
    " takes.--a: retyped, no longer boolean",
  ],
  [
    "a lost choice",
    (c) => c.addOption(choice("x", "y")),
    (c) => c.addOption(choice("x")),
    " takes.--a: narrowed, without y",
  ],
  [
    "an argument made required",
    (c) => c.argument("[a]"),
    (c) => c.argument("<a>"),
    " takes.argument 1: newly required",
  ],
  ["more flags and arguments", (c) => c.argument("<a>"), (c) => c.argument("<b>").argument("[c]").option("--d"), null],
])("in a command, %s is judged rightly", async (_, was, now, fault) => {
  const surfaceOf = async (declare) => {
    const program = new Command();
    declare(program);
    return Object.fromEntries(await commands(program));
  };
  expect(breaksBetween(await surfaceOf(was), await surfaceOf(now))).toEqual(fault ? [`coach${fault}`] : []);
});
