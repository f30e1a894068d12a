import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { message } from "../../shared/base/messages/message.ts";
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
    if (!setting) return ["ok", message("doctor.remote_off")];
    return ["note", message("doctor.remote_unserved", { url: setting, isRunning: server !== null })];
  }

  const url = server.publicUrl;
  const [clients, devices] = await Promise.all([listGrants(ports), listDevices(ports)]);
  const guests = message("doctor.remote_guests", { clients: clients.length, browsers: devices.length });
  if (config.privacy.local_only) return ["note", message("doctor.remote_untried", { url, guests })];
  const address = `${url}/.well-known/oauth-protected-resource/mcp`;
  const metadata = await egress(ports.fetch, config)(address, { signal: AbortSignal.timeout(5000) })
    .then((response) => response.json())
    .catch(() => null);
  if (metadata?.resource === resourceOf(url)) return ["ok", message("doctor.remote_works", { url, guests })];
  return ["problem", message("doctor.remote_broken", { url, origin: originOf(server) })];
}
