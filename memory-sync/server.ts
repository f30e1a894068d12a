import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { parseDate } from "../shared/base/dates/dates.ts";
import { knownFault } from "../shared/base/errors/storage-faults.ts";
import { messageOf, userError } from "../shared/base/errors/user-error.ts";
import { pack, unpack } from "../shared/base/messages/json.ts";
import { message } from "../shared/base/messages/message.ts";
import { isSameCode, newCode } from "../shared/base/text/secret-codes.ts";
import { runPipeline } from "./database/hrana.ts";
import { demoVisits } from "./demo-visit.ts";
import type { LocalPorts } from "./local-ports.ts";

/** Serves the database and the sidecar's methods on a loopback port, to the worker that has `secret`. */
export async function startSidecarServer(own: LocalPorts, port = 0, secret = newCode()) {
  const demos = demoVisits(own);
  const ownRoutes = homeRoutes(async () => own);
  const demoRoutes = homeRoutes((c) => demos.open(parseDate(c.req.param("day") ?? "", "day")));
  const app = new Hono()
    .use(async (c, next) => {
      if (isSameCode(c.req.header("authorization"), `Bearer ${secret}`)) return next();
      const { code, message } = userError("unauthorized.sidecar");
      return c.json({ error: { code, message } }, 401);
    })
    .route("/", ownRoutes)
    .route("/demo/:day", demoRoutes)
    .onError((error, c) => {
      const known = knownFault(error);
      const code = known?.code ?? "sidecar_failed";
      const said = known?.said ?? message("verbatim", { text: messageOf(error) });
      return c.body(pack({ error: { code, message: String(said), said } }), known ? 400 : 500);
    });

  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port, overrideGlobalObjects: false }) as Server;
  // The worker reuses connections, and would lose a request if we closed an idle one under it.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    secret,
    close() {
      server.close().closeAllConnections();
      void demos.close();
    },
  };
}

function homeRoutes(portsOf: (c: Context) => Promise<LocalPorts>) {
  return new Hono()
    .post("/v2/pipeline", async (c) => c.json(await runPipeline((await portsOf(c)).connection, await c.req.json())))
    .post("/call/:method", async (c) => {
      const { sidecar } = await portsOf(c);
      const [, method] = Object.entries(sidecar).find(([name]) => name === c.req.param("method")) ?? [];
      if (!method) throw userError("unknown_method.sidecar");
      return c.body(pack({ result: await method(...unpack<unknown[]>(await c.req.text())) }));
    });
}
