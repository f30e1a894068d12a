import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request, type ServerResponse } from "node:http";
import { pipeline } from "node:stream";
import { type UserError, userError } from "../shared/base/errors/user-error.ts";
import { parseUrl } from "../shared/base/text/url.ts";
import { SHARED_PORT_HEADER } from "../shared/home/access/remote/public-url.ts";

// Hop-by-hop headers, and the `mf-` headers by which a caller could give Miniflare orders.
const DROPPED = /^(connection|keep-alive|upgrade|expect|mf-.*)$/;
const HOST = /^[\w.:[\]-]+$/;

/** Changes the address and the headers of a request on its way. */
export type Rewrite = (url: URL, headers: IncomingHttpHeaders, incoming: IncomingMessage) => void;

/** Serves a port, and passes each request on to the worker's own. */
export async function openRelay(port: number, workerPort: number, rewrite: Rewrite): Promise<{ close(): void }> {
  const server = createServer((incoming, outgoing) => forward(incoming, outgoing, workerPort, rewrite));
  // Longer than proxies keep an idle connection, so that we never close one that they are about to reuse.
  server.keepAliveTimeout = 150_000;
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { close: () => server.close().closeAllConnections() };
}

/**
 * Serves the port that a tunnel or proxy points at, and passes each request on to the worker's own port with
 * `SHARED_PORT_HEADER` added. A proxy can look exactly like a local caller, so only the port tells the two apart.
 */
export function openSharedPort(port: number, workerPort: number): Promise<{ close(): void }> {
  return openRelay(port, workerPort, (_url, headers, { socket }) => {
    headers[SHARED_PORT_HEADER] = String(socket.localPort);
  });
}

function forward(incoming: IncomingMessage, outgoing: ServerResponse, port: number, rewrite: Rewrite): void {
  // The runtime joins Host and the path into one URL, so neither may hold a part of the other.
  const isPlain = incoming.url?.startsWith("/") && HOST.test(incoming.headers.host ?? "");
  const url = isPlain ? parseUrl(`http://worker${incoming.url}`) : null;
  const headers = kept(incoming.headers);
  if (url) rewrite(url, headers, incoming);
  // The runtime answers /cdn-cgi itself, ahead of the worker's checks.
  if (!url || url.pathname.startsWith("/cdn-cgi/")) {
    refuse(outgoing, 404, userError("unknown_route.api"));
    return;
  }
  const target = { host: "127.0.0.1", port, method: incoming.method, path: url.pathname + url.search };
  // A connection for each request: workerd closes idle ones, and could do so under us.
  const onward = request({ ...target, headers, agent: false }, (reply) => {
    outgoing.writeHead(reply.statusCode ?? 502, kept(reply.headers)).flushHeaders();
    pipeline(reply, outgoing, () => {});
  });
  onward.on("error", () => {
    if (!outgoing.headersSent) refuse(outgoing, 502, userError("unavailable.worker"));
  });
  outgoing.on("close", () => onward.destroy());
  incoming.pipe(onward);
}

function kept(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !DROPPED.test(name)));
}

function refuse(outgoing: ServerResponse, status: number, { code, message }: UserError): void {
  outgoing.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { code, message } }));
}
