import { z } from "zod";
import { buildProgram } from "../../cli/program.ts";
import { app } from "../../functions/app.ts";
import { browserOnly, ownerOnly } from "../../functions/middleware/authenticate.ts";
import { openApiRoutes } from "../../functions/routes/openapi.ts";
import { configSchema } from "../../shared/home/config/config.ts";
import { definitionOf } from "../../shared/tools/definitions.ts";
import { TOOLS } from "../../shared/tools/registry.ts";

const PROSE = new Set(["description", "title", "examples", "default", "$schema"]);

const objectOf = (entries, required = []) => ({ type: "object", properties: Object.fromEntries(entries), required });

/** All that others may rely on, by name: what each `takes` and `gives`, as JSON Schema, so that one rule judges all. */
export async function currentSurface() {
  const settings = ["config.toml", { takes: z.toJSONSchema(configSchema, { io: "input" }) }];
  const entries = [...tools(), ...(await routes()), ...(await commands()), settings];
  return Object.fromEntries(entries.map(([name, sides]) => [name, JSON.parse(JSON.stringify(bare(sides)))]));
}

function tools() {
  return TOOLS.flatMap((tool) =>
    ["owner", "model"].map((audience) => {
      const { inputSchema, outputSchema } = definitionOf(tool, audience);
      return [`tool ${tool.name} (${audience})`, { takes: inputSchema, gives: outputSchema }];
    }),
  );
}

async function routes() {
  const { paths } = await (await openApiRoutes.request("/")).json();
  const isBehind = (guard, path) =>
    app.routes.some(
      (route) =>
        route.handler === guard &&
        (route.path === path || (route.path.endsWith("*") && `${path}/`.startsWith(route.path.slice(0, -1)))),
    );
  const declared = app.routes.filter(({ path }) => !path.endsWith("*") && !isBehind(browserOnly, path));
  const scopes = (...allowed) => ["scope", { enum: allowed }];
  return [
    ...declared.map(({ method, path }) => {
      const verb = method === "ALL" ? "POST" : method;
      const {
        requestBody,
        responses,
        parameters = [],
      } = paths[path.replace(/:(\w+)/g, "{$1}")]?.[verb.toLowerCase()] ?? {};
      const query = parameters.filter((parameter) => parameter.in === "query");
      const takes = objectOf(
        [
          isBehind(ownerOnly, path) ? scopes("owner") : scopes("read", "propose", "owner"),
          ["body", requestBody?.content["application/json"]?.schema],
          ...query.map(({ name, schema }) => [`?${name}`, schema]),
        ],
        query.flatMap(({ name, required }) => (required ? `?${name}` : [])),
      );
      const gives = responses?.[200].content["application/json"]?.schema;
      return [`route ${verb} ${path.replace(/:\w+/g, "*")}`, { takes, gives }];
    }),
    ...TOOLS.map(({ name, writes }) => [
      `route POST /api/v1/tools/${name}`,
      { takes: objectOf([writes ? scopes("propose", "owner") : scopes("read", "propose", "owner")]) },
    ]),
  ];
}

/** The entries of a command and all below it, under each of their names. */
export async function commands(given = buildProgram(), path = "coach") {
  const command = await given;
  const flags = command.options.flatMap((option) =>
    [option.short, option.long].filter(Boolean).map((name) => [name, flagValue(option), option.mandatory]),
  );
  const operands = command.registeredArguments.map((operand, at) => [
    `argument ${at + 1}`,
    textValue(operand),
    operand.required,
  ]);
  const all = [...flags, ...operands];
  const entries = [
    [
      path,
      {
        takes: objectOf(
          all,
          all.flatMap(([name, , isRequired]) => (isRequired ? name : [])),
        ),
      },
    ],
  ];
  for (const child of command.commands) {
    for (const name of [child.name(), ...child.aliases()]) entries.push(...(await commands(child, `${path} ${name}`)));
  }
  return entries;
}

function flagValue(option) {
  const alone = { type: "boolean" };
  if (option.optional) return { anyOf: [alone, textValue(option)] };
  if (!option.required) return alone;
  return option.flags.endsWith("<number>") ? { type: "number" } : textValue(option);
}

function textValue({ argChoices, variadic }) {
  const one = argChoices ? { enum: argChoices } : { anyOf: [{ type: "string" }, { type: "number" }] };
  return variadic ? { anyOf: [one, { type: "array", items: one }] } : one;
}

// Wording is free to change. Under `properties`, the keys are fields' names, and `title` may be one.
function bare(value, areNames = false) {
  if (Array.isArray(value)) return value.map((item) => bare(item));
  if (typeof value !== "object" || value === null) return value;
  // A format's pattern is the library's spelling of it.
  const isNoise = (key) => PROSE.has(key) || (key === "pattern" && value.format);
  const kept = Object.entries(value).filter(([key]) => areNames || !isNoise(key));
  return Object.fromEntries(kept.map(([key, inner]) => [key, bare(inner, !areNames && key === "properties")]));
}
