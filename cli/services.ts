import type { Home } from "../memory-sync/home.ts";
import type { LocalPorts } from "../memory-sync/local-ports.ts";
import type { Services, ViewCache } from "../shared/view/household/load.ts";
import { remark } from "./output.ts";

// Command files import this and other light modules at the top, and all else inside their actions with `import()`.
// That way `coach --help` loads almost nothing.

/** The services of the CLI: the same as the worker's, in this process, so that no server is needed. */
export type LocalServices = Services & LocalPorts;

/** The home that the environment names, with no restore half done. */
export async function currentHome(): Promise<Home> {
  const { openHome } = await import("../memory-sync/home.ts");
  const { settleRestore } = await import("../memory-sync/backup/settle.ts");
  const home = openHome();
  await settleRestore(home);
  return home;
}

/** Opens the home for as long as the process lives. */
export async function openServices(): Promise<LocalServices> {
  const { openLocalPorts } = await import("../memory-sync/sidecar.ts");
  const ports = await openLocalPorts(await currentHome());
  // The view brings the dictionaries of brands and words with it, which an import has no use for.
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
  const { originOf, runningServer } = await import("../host/server-record.ts");
  const server = await runningServer(await currentHome()).catch((error) => remark(error.message));
  return server ? originOf(server) : undefined;
}
