import { originOf, runningServer } from "../host/server-record.ts";
import { settleRestore } from "../memory-sync/backup/swap.ts";
import { type Home, openHome } from "../memory-sync/home.ts";
import type { LocalPorts } from "../memory-sync/local-ports.ts";
import { openLocalPorts } from "../memory-sync/sidecar.ts";
import type { Services, ViewCache } from "../shared/view/household/load.ts";
import { remark } from "./output.ts";

/** The services of the CLI: the same as the worker's, in this process, so that no server is needed. */
export type LocalServices = Services & LocalPorts;

/** The home that the environment names, with no restore half done. */
export async function currentHome(): Promise<Home> {
  const home = openHome();
  await settleRestore(home);
  return home;
}

/** Opens the home for as long as the process lives. */
export async function openServices(): Promise<LocalServices> {
  const ports = await openLocalPorts(openHome());
  // With its dictionaries of brands and words, the view takes 20 ms to load, and many commands have no use for it.
  const cache: ViewCache = {};
  const view = async () => (await import("../shared/view/household/load.ts")).withView(ports, cache).view();
  return { ...ports, view };
}

/** Opens the home, does some work, and closes it. */
export async function withServices<Result>(work: (services: LocalServices) => Promise<Result>): Promise<Result> {
  const services = await openServices();
  try {
    return await work(services);
  } finally {
    services.connection.close();
  }
}

/** The address of the server that runs on this home, if one does. A frozen one gets a remark, and stops nothing. */
export async function serverOrigin(): Promise<string | undefined> {
  const server = await runningServer(await currentHome()).catch((error) => remark(error.message));
  return server ? originOf(server) : undefined;
}
