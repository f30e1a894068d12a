import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { openInBrowser } from "../../host/browser.ts";
import { USUAL_PORT } from "../../host/port.ts";
import { bankActions } from "../../shared/actions/banks.ts";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { SECRETS } from "../../shared/home/config/secret-names.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";
import type { LinkRequest } from "../../shared/ledger/banks/connector.ts";
import { connectorNamed } from "../../shared/ledger/banks/connectors/index.ts";
import { type Begun, isVisitOpen } from "../../shared/ledger/banks/consent.ts";
import { hasCode } from "../../shared/ledger/banks/faults.ts";
import { missingKeys } from "../../shared/ledger/banks/keys.ts";
import { requireLink } from "../../shared/ledger/banks/links.ts";
import { parseCountry } from "../../shared/ledger/banks/search.ts";
import { act } from "../change.ts";
import { print, printJson, remark } from "../output.ts";
import { type LocalServices, serverOrigin, withServices } from "../services.ts";
import { isTerminal } from "../terminal.ts";
import { type JsonFlag, syncAndShow } from "./managing.ts";

type Flags = JsonFlag & LinkRequest;

const POLL_MS = 2000;

export function link(service: string, { json, ...given }: Flags): Promise<void> {
  const { name: provider } = connectorNamed(service);
  // A mistyped country is refused before the user is asked for keys.
  if (given.country !== undefined) parseCountry(given.country);
  return withServices(async (services) => {
    if (isTerminal()) await askForKeys(services, provider);
    const token = await tokenFor(services, provider, given.token);
    const request = { ...given, provider, token, server: await serverAddress(services) };
    await complete(services, await act(services, bankActions.link_bank, request), { json });
  });
}

export function renew(wanted: string, { json, token }: Flags): Promise<void> {
  return withServices(async (services) => {
    const { id, provider } = await requireLink(services.db, wanted);
    const request = {
      link: id,
      token: await tokenFor(services, provider, token),
      server: await serverAddress(services),
    };
    await complete(services, await act(services, bankActions.reconsent_bank, request), { json });
  });
}

export function finish(address: string | undefined, flags: JsonFlag): Promise<void> {
  return withServices(async (services) => {
    const { id } = await act(services, bankActions.finish_bank_visit, { address });
    await syncAndShow(services, id, flags);
  });
}

/** The address of the running server, else the one that it would take. */
async function serverAddress({ sidecar }: Ports): Promise<string> {
  const port = (await sidecar.readHome()).config.server.port || USUAL_PORT;
  return (await serverOrigin()) ?? `http://127.0.0.1:${port}`;
}

async function complete(services: LocalServices, { id, url }: Begun, flags: JsonFlag): Promise<void> {
  if (url === null) return syncAndShow(services, id, flags);
  if (flags.json) return printJson({ id, url });
  print(`Give your consent on this page:\n${url}`);
  if (!isTerminal())
    return remark(
      "Then run `coach bank finish` straight away, with the address that the page ends on if it shows an error.",
    );
  openInBrowser(url);
  remark("Waiting. If the browser ends on a page that does not load, paste its address here.");
  await awaitConsent(services, id);
  await syncAndShow(services, id, flags);
}

/** Waits for the consent. It arrives at the server, is fetched from the service, or is in an address that is pasted. */
async function awaitConsent(services: LocalServices, id: number): Promise<void> {
  const pasted: string[] = [];
  const lines = createInterface({ input: process.stdin, terminal: false }).on("line", (line) => pasted.push(line));
  try {
    const { version } = await requireLink(services.db, id);
    for (;;) {
      await sleep(POLL_MS);
      const link = await requireLink(services.db, id);
      if (!isVisitOpen(link, services.now())) {
        if (link.version > version && link.state === "ok" && !link.problem) return;
        throw userError("bank_refused.visit", { id, cause: link.problem ?? "", hasCause: link.problem !== null });
      }
      const address = pasted.splice(0).findLast((line) => line.trim());
      await act(services, bankActions.finish_bank_visit, { address, id }).catch((error) => {
        if (address || !hasCode(error, "visit_open")) remark(messageOf(error));
      });
    }
  } finally {
    lines.close();
  }
}

// Only a connector without a consent page, and so without `finish`, takes a setup token.
async function tokenFor({ sidecar }: Ports, provider: string, given?: string): Promise<string | undefined> {
  if (given !== undefined || connectorNamed(provider).finish) return given;
  if (!process.stdin.isTTY) return text(process.stdin);
  if (!isTerminal()) return undefined;
  return ask(`A setup token, from ${(await sidecar.readHome()).config.banks.simplefin_token_url}`);
}

async function askForKeys(services: LocalServices, provider: string): Promise<void> {
  for (const name of await missingKeys(services, provider)) {
    const isFile = SECRETS[name].includes(".pem");
    const typed = await ask(isFile ? "The path of its .pem file." : SECRETS[name], isFile);
    const keys = { [name]: isFile ? readKeyFile(typed.trim()) : typed };
    await act(services, bankActions.save_bank_keys, { provider, keys });
  }
}

function readKeyFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    throw userError("no_file.bank_key");
  }
}

async function ask(message: string, isVisible = false): Promise<string> {
  // The prompts take about 50 ms to load, and a sync asks nothing.
  const prompts = await import("@clack/prompts");
  const typed = await (isVisible ? prompts.text : prompts.password)({ message, output: process.stderr });
  if (typeof typed !== "string") throw userError("cancelled.bank");
  return typed;
}
