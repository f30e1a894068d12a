import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { choosePort } from "../../host/port.ts";
import { openSharedPort } from "../../host/relay.ts";

/** The shared port in front of a stand-in for the worker. */
async function inFrontOf(handler) {
  const worker = createServer(handler);
  await once(worker.listen(0, "127.0.0.1"), "listening");
  const port = await choosePort(0);
  const shared = await openSharedPort(port, worker.address().port);
  const stopWorker = () => worker.close().closeAllConnections();
  onTestFinished(() => [shared.close(), stopWorker()]);
  const ask = async (path, headers) => (await once(get({ host: "127.0.0.1", port, path, headers }), "response"))[0];
  return { port, ask, stopWorker };
}

test("a stream passes as it is written, and a caller who hangs up is noticed", async () => {
  let closed;
  const { ask } = await inFrontOf((_, reply) => {
    closed = once(reply, "close");
    reply.write("data: first\n\n");
  });
  const reply = await ask("/");
  expect(String((await once(reply, "data"))[0])).toBe("data: first\n\n");
  reply.destroy();
  await closed;
});

test("a caller cannot change the stamp, or reach the runtime's own routes and headers", async () => {
  const seen = [];
  const { ask, port } = await inFrontOf(({ headers }, reply) => reply.end(void seen.push(headers)));
  await ask("/", { "x-coach-shared-port": "", connection: "x-coach-shared-port", "mf-original-url": "/cdn-cgi/x" });
  expect((await ask("/a/../cdn-cgi/x")).statusCode).toBe(404);
  expect((await ask("/x", { host: "localhost/cdn-cgi" })).statusCode).toBe(404);
  expect(seen).toEqual([{ host: `127.0.0.1:${port}`, connection: "close", "x-coach-shared-port": String(port) }]);
});

test("with the worker gone, the answer is a 502", async () => {
  const { ask, stopWorker } = await inFrontOf();
  stopWorker();
  expect((await ask("/")).statusCode).toBe(502);
});
