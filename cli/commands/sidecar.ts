import { once } from "node:events";
import type { Command } from "commander";
import { sidecarSecret, startLoneSidecar } from "../../host/lone-sidecar.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print } from "../output.ts";
import { currentHome, type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";
import { parsePort } from "./serve.ts";

const USUAL_PORT = 8791;

export default function addSidecarCommand(program: Command): void {
  const sidecar = addExamples(program.command("sidecar"), "--port 8791")
    .option("--port <number>", "the loopback port for your tunnel", parsePort, USUAL_PORT)
    .action(({ port }: { port: number }) => withServices((services) => serve(services, port)));
  const example = "| npx wrangler secret put SIDECAR_SECRET";
  addSubcommand(sidecar, "secret", "Print the secret that the worker must send it", example).action(async () =>
    print(await sidecarSecret(await currentHome())),
  );
}

async function serve(services: LocalServices, port: number): Promise<void> {
  const stopRequested = once(stopSignal(), "abort");
  const sidecar = await startLoneSidecar(services, port);
  print(`The sidecar is at ${sidecar.url} and opens all of ${services.home.root} to its secret. Ctrl-C stops it.`);
  await stopRequested;
  await sidecar.stop();
}
