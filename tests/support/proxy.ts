import { once } from "node:events";
import { createServer, request } from "node:http";
import { serve } from "./server.ts";

/**
 * `coach serve --public-url` behind a loopback reverse proxy. The proxy keeps Host and adds X-Forwarded-For, as a
 * tunnel does. With `proxy.isSilent` it rewrites Host and adds nothing, so its requests look exactly like local ones.
 */
export async function serveBehindProxy(home) {
  const proxy = { isSilent: false };
  const listener = createServer((incoming, outgoing) => {
    const target = new URL(server.origin);
    const trace = proxy.isSilent ? { host: target.host } : { "x-forwarded-for": "192.0.2.7" };
    const options = { method: incoming.method, path: incoming.url, headers: { ...incoming.headers, ...trace } };
    const onward = request(target, options, (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  listener.keepAliveTimeout = 0;
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const publicUrl = `http://localhost:${listener.address().port}`;
  const server = await serve(home, ["--port", "0", "--no-daily-run", "--public-url", publicUrl]);
  const stop = (signal) => {
    listener.close().closeAllConnections();
    return server.stop(signal);
  };
  return { ...server, publicUrl, proxy, stop };
}
