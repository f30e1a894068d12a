import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { productPath } from "../memory-sync/home.ts";
import { listSettings, parseConfig } from "../shared/home/config/config-file.ts";
import { OUTPUT_LIMIT } from "../shared/tools/cap.ts";
import { definitionOf } from "../shared/tools/definitions.ts";
import { TOOLS } from "../shared/tools/registry.ts";
import { allCommands } from "./support/commands.ts";

// These tests write the generated parts of the manual: `npm test -- -u`.

const PAGES = [
  productPath("README.md"),
  productPath("CONTRIBUTING.md"),
  ...readdirSync(productPath("docs"), { recursive: true }).map((name) => productPath("docs", name)),
].filter((path) => path.endsWith(".md"));

const code = (value) => `\`${value}\``;
const row = (...cells) => `| ${cells.join(" | ")} |`;

function argumentRow([name, schema], required = []) {
  const type = schema.enum?.map(code).join(", ") ?? schema.format ?? schema.type ?? "any";
  const notes = [
    schema.description,
    required.includes(name) && "Required",
    "default" in schema && `Default: ${code(JSON.stringify(schema.default))}`,
  ];
  return row(code(name), type, notes.filter(Boolean).join(". "));
}

function toolSection(tool) {
  const { inputSchema, outputSchema } = definitionOf(tool, "model");
  const rows = Object.entries(inputSchema.properties).map((entry) => argumentRow(entry, inputSchema.required));
  const table = rows.length > 0 ? [[row("Argument", "Type", "Meaning"), "|---|---|---|", ...rows].join("\n")] : [];
  return [`## ${tool.name}`, tool.description, ...table, `Gives ${outputSchema.required.map(code).join(", ")}.`].join(
    "\n\n",
  );
}

test("the tool reference matches the registry", async () => {
  const introduction = `Generated from the tools' declarations. Amounts are in major units of the currency beside them. An unknown argument is an error. A model's result is kept to ${OUTPUT_LIMIT.toLocaleString("en")} characters by halving its longest lists, each cut declared in \`truncated_lists\`. The full schemas are at \`/api/v1/openapi.json\`.`;
  await expect(`${["# Tools", introduction, ...TOOLS.map(toolSection)].join("\n\n")}\n`).toMatchFileSnapshot(
    productPath("docs", "tools.md"),
  );
});

function commandSection({ path, command, examples }) {
  const cell = (text) => text.replaceAll("|", "\\|");
  const choicesOf = ({ argChoices }) => (argChoices ? `One of ${argChoices.map(code).join(", ")}` : "");
  const lineOf = (name, each) =>
    row(code(cell(name)), cell([each.description, choicesOf(each)].filter(Boolean).join(". ")));
  const rows = [
    ...command.registeredArguments
      .filter((each) => each.description || each.argChoices)
      .map((each) => lineOf(each.name(), each)),
    ...command.options
      .filter(({ hidden, long }) => !hidden && long !== "--json")
      .map((each) => lineOf(each.flags, each)),
  ];
  const operands = command.registeredArguments.map((each) =>
    each.required ? ` <${each.name()}>` : ` [${each.name()}]`,
  );
  const json = command.options.some(({ long }) => long === "--json") ? " [--json]" : "";
  return [
    `${"#".repeat(Math.min(3, path.split(" ").length))} ${code(path + operands.join("") + json)}`,
    `${command.description()}. For example: ${code(examples[0].replace(/ +#.*/, ""))}`,
    ...(rows.length > 0 ? [[row("Argument or flag", "Meaning"), "|---|---|", ...rows].join("\n")] : []),
  ].join("\n\n");
}

test("the command reference matches the commands", async () => {
  const introduction =
    "Generated from the commands' own help. A command that fails says why on stderr and exits with 1. Without a terminal, none prompts. Only prompts use colour, and `NO_COLOR` turns that off.";
  const sections = (await allCommands()).slice(1).map(commandSection);
  await expect(`${["# Commands", introduction, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(
    productPath("docs", "commands.md"),
  );
});

test("the table of settings matches the schema", async () => {
  const path = productPath("docs", "configuration.md");
  const rows = listSettings(parseConfig("")).map(({ key, value, description }) =>
    row(code(key), value === null ? "" : code(value), description),
  );
  const table = [
    "<!-- settings -->",
    row("Key", "Default", "Meaning"),
    "|---|---|---|",
    ...rows,
    "<!-- /settings -->",
  ].join("\n");
  // Put together from the page's two ends, so that a page that has lost a marker cannot be compared with itself.
  const [before, after] = readFileSync(path, "utf8").split(/<!-- settings -->.*<!-- \/settings -->/s);
  expect(after, "docs/configuration.md needs both markers around its table").toBeDefined();
  await expect(before + table + after).toMatchFileSnapshot(path);
});

// Unlike a snapshot, this is not put right by `-u`, and it reads the pages' own sentences and examples too.
test("the manual names every setting, and invents none", () => {
  const keys = listSettings(parseConfig("")).map(({ key }) => key);
  const sections = [...new Set(keys.map((key) => key.split(".")[0]))].join("|");
  const mention = new RegExp(`(?<=\`|config set )(${sections})\\.(?!json\\b)\\w+`, "g");
  const named = PAGES.flatMap((page) => readFileSync(page, "utf8").match(mention) ?? []);
  expect([...new Set(named)].sort()).toEqual(keys.sort());
});

test("every link in the manual leads to a page", () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
