import { SHARED_PORT_HEADER } from "../shared/home/access/remote/public-url.ts";
import { openRelay } from "./relay.ts";

/**
 * Serves the port that a tunnel or proxy points at, and passes each request on to the worker's own port, stamped.
 * A proxy can look exactly like a local caller, so the port is the only thing that tells the two apart.
 */
export function openSharedPort(port: number, workerPort: number): Promise<{ close(): void }> {
  return openRelay(port, workerPort, (_url, headers, { socket }) => {
    headers[SHARED_PORT_HEADER] = String(socket.localPort);
  });
}
