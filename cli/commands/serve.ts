import { once } from "node:events";
import { type Command, InvalidArgumentError } from "commander";
import type { ServeOptions } from "../../host/server.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { print, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";

type Flags = ServeOptions & { dailyRun: boolean };

export default function addServeCommands(program: Command): void {
  program
    .command("serve")
    .option("--port <number>", "the port; 0 takes any free one", parsePort)
    .option("--public-url <url>", "the https address of your tunnel or proxy, for remote clients and devices")
    .option("--no-daily-run", "leave the daily run to `coach schedule run`")
    .option("--dev", "run the source under wrangler dev")
    .addHelpText("after", "\nExample:\n  coach serve --port 8790")
    .action((options: Flags) => withServices((services) => serve(services, options)));

  program
    .command("open")
    .addHelpText("after", "\nExample:\n  coach open")
    .action(() => withServices(open));
}

async function serve(services: LocalServices, options: Flags): Promise<void> {
  const stopRequested = once(stopSignal(), "abort");
  const { startServer } = await import("../../host/server.ts");
  const { originOf } = await import("../../host/server-record.ts");
  const { createSignInLink } = await import("../../shared/home/access/passes.ts");
  const { parsePublicUrl } = await import("../../shared/home/access/remote/public-url.ts");

  const address = options.publicUrl ?? (await services.sidecar.readHome()).config.server.public_url;
  const publicUrl = address ? parsePublicUrl(address) : undefined;
  const server = await startServer(services, { ...options, publicUrl });
  try {
    print(
      `Household Coach is running. Sign in with this link, which works once:\n\n  ${await createSignInLink(services, originOf(server.record))}\n`,
    );
    print(`Your data is in ${services.home.root}. \`coach open\` makes another link. Ctrl-C stops the server.`);
    if (publicUrl) {
      print(`\nPoint your tunnel or proxy for ${publicUrl} at ${originOf(server.record)}.`);
      print(`Remote MCP clients connect to ${publicUrl}/mcp. \`coach device pair NAME\` signs a browser in there.`);
    }
    if (options.dailyRun) server.startClock();
    // Ctrl-C reaches workerd too, so its end counts as a crash only if no signal follows at once.
    const crashed = server.exited.then(() => new Promise((resolve) => setTimeout(resolve, 200, "crashed")));
    if ((await Promise.race([stopRequested, crashed])) === "crashed") {
      throw new UserError(
        "runtime_stopped",
        "The worker's runtime stopped. Your data is safe; start again with `coach serve`.",
      );
    }
  } finally {
    await server.stop();
  }
}

async function open(services: LocalServices): Promise<void> {
  const { originOf, runningServer } = await import("../../host/server-record.ts");
  const { openInBrowser } = await import("../../host/browser.ts");
  const { createSignInLink } = await import("../../shared/home/access/passes.ts");

  const server = await runningServer(services.home);
  if (!server) throw new UserError("no_server", "No server is running on this home. Start one with `coach serve`.");
  const link = await createSignInLink(services, originOf(server));
  print(link);
  if (!process.stdout.isTTY) return;
  remark("Opening your browser. The link works once.");
  openInBrowser(link);
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Use a number from 0 to 65535.");
}
