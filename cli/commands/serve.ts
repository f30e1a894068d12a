import { once } from "node:events";
import { type Command, InvalidArgumentError } from "commander";
import { openInBrowser } from "../../host/browser.ts";
import { type ServeOptions, startServer } from "../../host/server.ts";
import { originOf, runningServer } from "../../host/server-record.ts";
import { accessActions } from "../../shared/actions/access.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { parsePublicUrl } from "../../shared/home/access/remote/public-url.ts";
import { act } from "../change.ts";
import { addExamples } from "../flags.ts";
import { print, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";

type Flags = ServeOptions & { dailyRun: boolean };

export default function addServeCommands(program: Command): void {
  addExamples(program.command("serve"), "--port 8790")
    .option("--port <number>", "the port; 0 takes any free one", parsePort)
    .option("--public-url <url>", "the https address of your tunnel or proxy, for remote clients and devices")
    .option("--no-daily-run", "leave the daily run to `coach schedule run`")
    .option("--dev", "run the source under wrangler dev")
    .action((options: Flags) => withServices((services) => serve(services, options)));

  addExamples(program.command("open"), "").action(() => withServices(open));
}

async function serve(services: LocalServices, options: Flags): Promise<void> {
  const stopRequested = once(stopSignal(), "abort");

  const address = options.publicUrl ?? (await services.sidecar.readHome()).config.server.public_url;
  const publicUrl = address ? parsePublicUrl(address) : undefined;
  const server = await startServer(services, { ...options, publicUrl });
  try {
    const link = await act(services, accessActions.create_sign_in_link, { origin: originOf(server.record) });
    print(`Household Coach is running. Sign in with this link, which works once:\n\n  ${link}\n`);
    print(`Your data is in ${services.home.root}. \`coach open\` makes another link. Ctrl-C stops the server.`);
    if (publicUrl) {
      print(`\nPoint your tunnel or proxy for ${publicUrl} at ${originOf(server.record)}.`);
      print(`Remote MCP clients connect to ${publicUrl}/mcp. \`coach device pair NAME\` signs a browser in there.`);
    }
    if (options.dailyRun) server.startClock();
    // Ctrl-C reaches workerd too, so its end counts as a crash only if no signal follows at once.
    const crashed = server.exited.then(() => new Promise((resolve) => setTimeout(resolve, 200, "crashed")));
    if ((await Promise.race([stopRequested, crashed])) === "crashed") throw userError("runtime_stopped.worker");
  } finally {
    await server.stop();
  }
}

async function open(services: LocalServices): Promise<void> {
  const server = await runningServer(services.home);
  if (!server) throw userError("no_server.here");
  const link = await act(services, accessActions.create_sign_in_link, { origin: originOf(server) });
  print(link);
  if (!process.stdout.isTTY) return;
  remark("Opening your browser. The link works once.");
  openInBrowser(link);
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Use a number from 0 to 65535.");
}
