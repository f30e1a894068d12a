import { Hono } from "hono";
import { z } from "zod";
import { description, version } from "../../package.json";
import { askSchema } from "../../shared/coach/agent/request.ts";
import type { Tool } from "../../shared/tools/define-tool.ts";
import { definitionOf } from "../../shared/tools/definitions.ts";
import { TOOLS } from "../../shared/tools/registry.ts";
import { digestSchema, resolveSchema } from "./coach.ts";
import { marking } from "./insights.ts";
import { signInSchema } from "./sign-in.ts";

let document: object | undefined;

export const openApiRoutes = new Hono().get("/", (c) => {
  document ??= describeApi();
  return c.json(document);
});

const json = (schema: object) => ({ "application/json": { schema } });
const refusal = { description: "A refusal, with its cause.", content: json({ $ref: "#/components/schemas/Error" }) };
const events = { description: "The job's events.", content: { "text/event-stream": { schema: { type: "string" } } } };
const id = { name: "id", in: "path", required: true, schema: { type: "string" } };
const anObject = z.looseObject({});

/** An answer in JSON. */
const answer = (description: string, schema: z.ZodType = anObject) => ({
  description,
  content: json(z.toJSONSchema(schema)),
});

/** An operation with its one good answer, and its body if it takes one. */
const operation = (operationId: string, summary: string, ok: object, body?: z.ZodType) => ({
  operationId,
  summary,
  ...(body && { requestBody: { required: true, content: json(z.toJSONSchema(body, { io: "input" })) } }),
  responses: { 200: ok, default: refusal },
});

function describeApi() {
  const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
  return {
    openapi: "3.1.0",
    info: { title: "Household Coach", description, version },
    security: [{ token: [] }],
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", description: "From `coach token create NAME`." } },
      schemas: { Error: z.toJSONSchema(errorSchema) },
    },
    paths: {
      ...Object.fromEntries(TOOLS.map((tool) => [`/api/v1/tools/${tool.name}`, toolPath(tool)])),
      ...coachPaths(),
      ...ownerPaths(),
      ...otherPaths(),
    },
  };
}

function toolPath(tool: Tool) {
  const forEither = (part: "inputSchema" | "outputSchema") => {
    const [model, owner] = [definitionOf(tool, "model")[part], definitionOf(tool, "owner")[part]];
    if (JSON.stringify(model) === JSON.stringify(owner)) return model;
    return {
      anyOf: [
        { title: "With an ordinary token", ...model },
        { title: "With an owner token", ...owner },
      ],
    };
  };
  return {
    post: {
      operationId: tool.name,
      summary: tool.title,
      description: tool.description,
      requestBody: { content: json(forEither("inputSchema")) },
      responses: {
        200: { description: "The tool's result.", content: json(forEither("outputSchema")) },
        default: refusal,
      },
    },
  };
}

function coachPaths() {
  const after = {
    name: "after",
    in: "query",
    schema: { type: "integer" },
    description: "Or the Last-Event-ID header.",
  };
  const cancelled = answer("Whether the job was still running.", z.object({ cancelled: z.boolean() }));
  return {
    "/api/v1/coach/stream": { post: operation("ask_coach", "Ask the coach (owner only)", events, askSchema) },
    "/api/v1/coach/digest": { post: operation("write_digest", "Write a digest (owner only)", events, digestSchema) },
    "/api/v1/coach/resolve": {
      post: operation(
        "resolve_refs",
        "Look up references and pseudonyms (owner only)",
        answer("What each stands for."),
        resolveSchema,
      ),
    },
    "/api/v1/coach/jobs": {
      get: operation("list_jobs", "List the kept questions (owner only)", answer("The jobs, oldest first.")),
    },
    "/api/v1/coach/jobs/{id}/seen": {
      get: {
        ...operation("read_seen", "Read what a job sent (owner only)", answer("Each text, cut at its pseudonyms.")),
        parameters: [id],
      },
    },
    "/api/v1/coach/jobs/{id}/recalled": {
      get: {
        ...operation("read_recalled", "Read what a follow-up recalls (owner only)", answer("The earlier exchanges.")),
        parameters: [id],
      },
    },
    "/api/v1/coach/jobs/{id}/stream": {
      get: { ...operation("follow_job", "Replay and follow a job (owner only)", events), parameters: [id, after] },
    },
    "/api/v1/coach/jobs/{id}/cancel": {
      post: { ...operation("cancel_job", "Cancel a job (owner only)", cancelled), parameters: [id] },
    },
  };
}

function ownerPaths() {
  const insights = answer("The insights, in real names.", z.object({ insights: z.array(anObject) }));
  const status = answer("Its new status.", z.object({ status: marking.shape.status }));
  const proposals = answer(
    "The open proposals, and those that cannot be read. No token can accept or reject one.",
    z.object({ proposals: z.array(anObject), skipped: z.array(z.object({ id: z.string(), problem: z.string() })) }),
  );
  return {
    "/api/v1/insights": { get: operation("list_insights", "List the insights (owner only)", insights) },
    "/api/v1/insights/{id}": {
      post: { ...operation("mark_insight", "Set an insight's status (owner only)", status, marking), parameters: [id] },
    },
    "/api/v1/memory/proposals": { get: operation("list_proposals", "List the proposals (owner only)", proposals) },
  };
}

function otherPaths() {
  const open = (...parts: Parameters<typeof operation>) => ({ ...operation(...parts), security: [] });
  const health = answer(
    "The server is up. Without its database, the status is 503.",
    z.looseObject({ status: z.string() }),
  );
  const session = answer("Whether the browser is signed in.", z.looseObject({ signed_in: z.boolean() }));
  const reply = { description: "The JSON-RPC reply.", content: { ...json({ type: "object" }), ...events.content } };
  return {
    "/mcp": { post: operation("mcp", "MCP over streamable HTTP (no owner token)", reply, anObject) },
    "/health": { get: open("health", "Check the server", health) },
    "/api/v1/openapi.json": { get: open("describe_api", "This document", answer("OpenAPI 3.1.")) },
    "/api/v1/session": {
      get: open("read_session", "Read the browser's session", session),
      post: open("sign_in", "Trade a link's code for a session cookie", session, signInSchema),
      delete: open("sign_out", "End the browser's session", session),
    },
  };
}
