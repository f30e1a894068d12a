import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { plural } from "../../shared/base/text/words.ts";
import { listGrants } from "../../shared/home/access/oauth/grants.ts";
import { resourceOf } from "../../shared/home/access/oauth/metadata.ts";
import { listDevices } from "../../shared/home/access/remote/devices.ts";
import { parsePublicUrl } from "../../shared/home/access/remote/public-url.ts";
import { egress } from "../../shared/home/ports/egress.ts";
import { originOf, runningServer } from "../server-record.ts";

/** For `coach doctor`: whether the public address leads to this server, and who has been let in. */
export async function checkRemoteAccess(ports: LocalPorts): Promise<Verdict> {
  const [{ config }, server] = await Promise.all([ports.sidecar.readHome(), runningServer(ports.home)]);
  const setting = config.server.public_url && parsePublicUrl(config.server.public_url);
  if (!server?.publicUrl) {
    if (!setting) return ["ok", "Off. Only this machine can reach the server."];
    return ["note", `${setting} is set, but not served. ${server ? "Restart" : "Start"} \`coach serve\`.`];
  }

  const { publicUrl } = server;
  const [clients, devices] = await Promise.all([listGrants(ports), listDevices(ports)]);
  const guests = `${plural(clients.length, "OAuth client")} and ${plural(devices.length, "browser")} have access.`;
  if (config.privacy.local_only) return ["note", `${publicUrl} was not tried, as privacy.local_only is on. ${guests}`];
  const address = `${publicUrl}/.well-known/oauth-protected-resource/mcp`;
  const metadata = await egress(ports.fetch, config)(address, { signal: AbortSignal.timeout(5000) })
    .then((response) => response.json())
    .catch(() => null);
  if (metadata?.resource === resourceOf(publicUrl)) return ["ok", `${publicUrl} leads here. ${guests}`];
  return [
    "problem",
    `${publicUrl} does not lead here from this machine. Start your tunnel or proxy, and point it at ${originOf(server)}.`,
  ];
}
