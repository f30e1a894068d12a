import { Hono } from "hono";
import { type DescribeRouteOptions, describeRoute, generateSpecs } from "hono-openapi";
import { z } from "zod";
import { description, version } from "../../package.json";
import { askSchema } from "../../shared/coach/agent/request.ts";
import type { Tool } from "../../shared/tools/define-tool.ts";
import { definitionOf } from "../../shared/tools/definitions.ts";
import { TOOLS } from "../../shared/tools/registry.ts";
import { digestSchema, resolveSchema } from "./coach.ts";
import { marking } from "./insights.ts";
import { signInSchema } from "./sign-in.ts";

let document: Promise<object> | undefined;

export const openApiRoutes = new Hono().get("/", async (c) => {
  document ??= describeApi();
  return c.json(await document);
});

const anObject = z.looseObject({});
const json = (schema: object) => ({ "application/json": { schema } });
const refusal = { description: "A refusal, with its cause.", content: json({ $ref: "#/components/schemas/Error" }) };
const stream = { "text/event-stream": { schema: { type: "string" as const } } };

const responses = (description: string, content: object) =>
  ({ responses: { 200: { description, content }, default: refusal } }) as DescribeRouteOptions;
const gives = (description: string, schema: z.ZodType = anObject) =>
  responses(description, json(z.toJSONSchema(schema)));
const takes = (schema: z.ZodType) => ({
  requestBody: { required: true, content: json(z.toJSONSchema(schema, { io: "input" })) },
});
const operation = (operationId: string, summary: string, ...parts: DescribeRouteOptions[]) =>
  describeRoute(Object.assign({ operationId, summary }, ...parts));

// The routes are described on an app of their own, since converting their schemas would slow down the worker's start.
function describeApi() {
  const api = otherRoutes().route("/api/v1/coach", coachRoutes()).route("/api/v1", ownerRoutes());
  for (const tool of TOOLS) api.post(`/api/v1/tools/${tool.name}`, toolOperation(tool));
  const error = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
  return generateSpecs(api, {
    excludeStaticFile: false,
    documentation: {
      info: { title: "Household Coach", description, version },
      security: [{ token: [] }],
      components: {
        securitySchemes: { token: { type: "http", scheme: "bearer", description: "From `coach token create NAME`." } },
        schemas: { Error: z.toJSONSchema(error) as object },
      },
    },
  });
}

function toolOperation(tool: Tool) {
  const forEither = (part: "inputSchema" | "outputSchema") => {
    const [model, owner] = [definitionOf(tool, "model")[part], definitionOf(tool, "owner")[part]];
    if (JSON.stringify(model) === JSON.stringify(owner)) return json(model);
    return json({
      anyOf: [
        { title: "With an ordinary token", ...model },
        { title: "With an owner token", ...owner },
      ],
    });
  };
  const call = { description: tool.description, requestBody: { content: forEither("inputSchema") } };
  return operation(tool.name, tool.title, call, responses("The tool's result.", forEither("outputSchema")));
}

function coachRoutes() {
  const events = responses("The job's events.", stream);
  const resolved = gives("What each stands for.");
  const seen = gives("Each text, cut at its pseudonyms.");
  const recalled = gives("The earlier exchanges.");
  const cancelled = gives("Whether the job was still running.", z.object({ cancelled: z.boolean() }));
  const after: DescribeRouteOptions = {
    parameters: [
      { name: "after", in: "query", schema: { type: "integer" }, description: "Or the Last-Event-ID header." },
    ],
  };
  return new Hono()
    .post("/stream", operation("ask_coach", "Ask the coach (owner only)", takes(askSchema), events))
    .post("/digest", operation("write_digest", "Write a digest (owner only)", takes(digestSchema), events))
    .post(
      "/resolve",
      operation("resolve_refs", "Look up references and pseudonyms (owner only)", takes(resolveSchema), resolved),
    )
    .get("/jobs", operation("list_jobs", "List the kept questions (owner only)", gives("The jobs, oldest first.")))
    .get("/jobs/:id/seen", operation("read_seen", "Read what a job sent (owner only)", seen))
    .get("/jobs/:id/recalled", operation("read_recalled", "Read what a follow-up recalls (owner only)", recalled))
    .get("/jobs/:id/stream", operation("follow_job", "Replay and follow a job (owner only)", after, events))
    .post("/jobs/:id/cancel", operation("cancel_job", "Cancel a job (owner only)", cancelled));
}

function ownerRoutes() {
  const insights = gives("The insights, in real names.", z.object({ insights: z.array(anObject) }));
  const status = gives("Its new status.", z.object({ status: marking.shape.status }));
  const proposals = gives(
    "The open proposals, and those that cannot be read. No token can accept or reject one.",
    z.object({ proposals: z.array(anObject), skipped: z.array(z.object({ id: z.string(), problem: z.string() })) }),
  );
  return new Hono()
    .get("/insights", operation("list_insights", "List the insights (owner only)", insights))
    .post("/insights/:id", operation("mark_insight", "Set an insight's status (owner only)", takes(marking), status))
    .get("/memory/proposals", operation("list_proposals", "List the proposals (owner only)", proposals));
}

function otherRoutes() {
  const open = { security: [] };
  const reply = responses("The JSON-RPC reply.", { ...json({ type: "object" }), ...stream });
  const health = gives(
    "The server is up. Without its database, the status is 503.",
    z.looseObject({ status: z.string() }),
  );
  const session = gives("Whether the browser is signed in.", z.looseObject({ signed_in: z.boolean() }));
  return new Hono()
    .post("/mcp", operation("mcp", "MCP over streamable HTTP (no owner token)", takes(anObject), reply))
    .get("/health", operation("health", "Check the server", open, health))
    .get("/api/v1/openapi.json", operation("describe_api", "This document", open, gives("OpenAPI 3.1.")))
    .get("/api/v1/session", operation("read_session", "Read the browser's session", open, session))
    .post(operation("sign_in", "Trade a link's code for a session cookie", open, takes(signInSchema), session))
    .delete(operation("sign_out", "End the browser's session", open, session));
}
