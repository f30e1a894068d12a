import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { errorCode } from "../memory-sync/files.ts";
import { userError } from "../shared/base/errors/user-error.ts";

export const USUAL_PORT = 8790;

/** The port to serve on. One that the user chose must be free; otherwise the usual one gives way to any other. */
export async function choosePort(chosen: number | undefined): Promise<number> {
  if (chosen === undefined) return tryPort(USUAL_PORT).catch(() => tryPort(0));
  return tryPort(chosen).catch((error) => {
    throw userError("port_busy.chosen", { port: chosen, isTaken: errorCode(error) === "EADDRINUSE" });
  });
}

async function tryPort(port: number): Promise<number> {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening");
  const taken = (probe.address() as AddressInfo).port;
  await once(probe.close(), "close");
  return taken;
}
