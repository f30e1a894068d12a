import { Hono } from "hono";
import { version } from "../package.json";
import { PROBE_PATIENCE_MS } from "../shared/home/ports/while-alive.ts";
import { readRevision } from "../shared/ledger/store/write.ts";
import { type AppEnv, requireSettings, servicesOf } from "./env.ts";
import { authenticate, isHost } from "./middleware/authenticate.ts";
import { readBody } from "./middleware/body.ts";
import { enterDemo } from "./middleware/demo.ts";
import { answerError, noSuchRoute } from "./middleware/errors.ts";
import { checkHostAndOrigin, securityHeaders } from "./middleware/origin.ts";
import { actionRoutes } from "./routes/actions.ts";
import { bankReturnRoutes } from "./routes/bank-return.ts";
import { coachRoutes } from "./routes/coach.ts";
import { demoRoutes } from "./routes/demo.ts";
import { insightRoutes } from "./routes/insights.ts";
import { mcpRoutes } from "./routes/mcp.ts";
import { oauthRoutes } from "./routes/oauth.ts";
import { openApiRoutes } from "./routes/openapi.ts";
import { proposalRoutes } from "./routes/proposals.ts";
import { signInRoutes } from "./routes/sign-in.ts";
import { toolRoutes } from "./routes/tools.ts";
import { onSchedule } from "./scheduled.ts";

/** Every route. What comes before `authenticate` is open, and holds nothing of the household. */
export const app = new Hono<AppEnv>()
  .onError(answerError)
  .use(securityHeaders, (c, next) => {
    requireSettings(c.env, new URL(c.req.url).hostname);
    c.set("services", servicesOf(c.env));
    return next();
  })
  .use(readBody, checkHostAndOrigin)
  .get("/health", async (c) => {
    const answers = readRevision(c.var.services.db).then(
      () => "ok",
      () => "no_database",
    );
    // A sidecar that is frozen still takes connections.
    const silence = new Promise<string>((resolve) => setTimeout(resolve, PROBE_PATIENCE_MS, "no_answer"));
    const status = await Promise.race([answers, silence]);
    const details = c.var.arrival.isLocal && { version, instance: c.env.INSTANCE };
    return c.json({ status, ...details }, status === "ok" ? 200 : 503);
  })
  // Cron triggers fire by themselves only on Cloudflare, so the host's clock calls this. Anyone else finds no route.
  .all("/__scheduled/*", async (c) => {
    if (!isHost(c)) return noSuchRoute(c);
    await onSchedule(c.env);
    return c.text("ok");
  })
  .route("/", signInRoutes)
  .route("/", oauthRoutes)
  .route("/", bankReturnRoutes)
  .route("/api/v1/openapi.json", openApiRoutes)
  .route("/mcp", mcpRoutes)
  .use("/api/*", authenticate, enterDemo)
  .route("/api/v1/actions", actionRoutes)
  .route("/api/v1/demo", demoRoutes)
  .route("/api/v1/tools", toolRoutes)
  .route("/api/v1/coach", coachRoutes)
  .route("/api/v1/insights", insightRoutes)
  .route("/api/v1/memory/proposals", proposalRoutes)
  // MCP clients look under /.well-known for OAuth, and must not be handed the web app instead.
  .on("ALL", ["/api/*", "/.well-known/*", "/oauth/*", "/cdn-cgi/*"], noSuchRoute)
  .get("*", async (c) => {
    const asset = await c.env.ASSETS.fetch(c.req.raw);
    return new Response(asset.body, asset);
  })
  .notFound(noSuchRoute);
