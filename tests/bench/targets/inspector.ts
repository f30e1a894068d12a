import { once } from "node:events";
import { fetch } from "miniflare";
import { startMiniflare } from "../../../host/miniflare.ts";
import { choosePort } from "../../../host/port.ts";
import { openHome } from "../../../memory-sync/home.ts";
import { startSidecarServer } from "../../../memory-sync/server.ts";
import { openLocalPorts } from "../../../memory-sync/sidecar.ts";
import { createSignInLink } from "../../../shared/home/access/passes.ts";
import { connect } from "./mcp-client.ts";

/** Does some work with an MCP client, the worker's inspector (`coach serve` never opens it) and a sign-in link. */
export async function withInspector(home, work) {
  const ports = await openLocalPorts(openHome(home.env));
  const sidecar = await startSidecarServer(ports);
  const [port, inspectorPort] = [await choosePort(0), await choosePort(0)];
  const bindings = { SIDECAR_URL: sidecar.url, SIDECAR_SECRET: sidecar.secret };
  const runtime = await startMiniflare({ port, inspectorPort, bindings, stateFolder: `${home.root}/jobs` });
  try {
    const origin = `http://127.0.0.1:${port}`;
    const client = await connect(home, origin);
    return await work(client, await attach(inspectorPort), await createSignInLink(ports, origin)).finally(client.close);
  } finally {
    await runtime.stop();
    sidecar.close();
    ports.connection.close();
  }
}

async function attach(port) {
  const [{ webSocketDebuggerUrl }] = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const headers = { upgrade: "websocket", origin: "http://localhost" };
  const { webSocket } = await fetch(webSocketDebuggerUrl.replace("ws:", "http:"), { headers });
  webSocket.accept();
  let id = 0;
  const answers = new EventTarget();
  webSocket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    answers.dispatchEvent(new CustomEvent(String(message.id), { detail: message }));
  });
  return async (method, params = {}) => {
    webSocket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ detail }] = await once(answers, String(id));
    if (detail.error) throw new Error(`${method}: ${detail.error.message}`);
    return detail.result;
  };
}
