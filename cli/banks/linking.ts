import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { openInBrowser } from "../../host/browser.ts";
import { USUAL_PORT } from "../../host/port.ts";
import { messageOf, UserError } from "../../shared/base/errors/user-error.ts";
import { SECRETS } from "../../shared/home/config/secret-names.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";
import type { LinkRequest } from "../../shared/ledger/banks/connector.ts";
import { connectorNamed } from "../../shared/ledger/banks/connectors/index.ts";
import {
  answerIn,
  type Begun,
  finishVisit,
  isVisitOpen,
  linkBank,
  reconsent,
  returnFromBank,
} from "../../shared/ledger/banks/consent.ts";
import { missingKeys, storeKeys } from "../../shared/ledger/banks/keys.ts";
import { listLinks, requireLink } from "../../shared/ledger/banks/links.ts";
import { parseCountry } from "../../shared/ledger/banks/search.ts";
import { print, printJson, remark } from "../output.ts";
import { serverOrigin, withServices } from "../services.ts";
import { isTerminal } from "../terminal.ts";
import { type JsonFlag, syncAndShow } from "./managing.ts";

type Flags = JsonFlag & LinkRequest;

const POLL_MS = 2000;

export function link(service: string, { json, ...given }: Flags): Promise<void> {
  const { name } = connectorNamed(service);
  const country = given.country === undefined ? undefined : parseCountry(given.country);
  return withServices(async (services) => {
    if (isTerminal()) await askForKeys(services, name);
    const request = { ...given, country, token: await tokenFor(services, name, given.token) };
    await complete(services, await linkBank(services, name, request, await whereabouts(services)), { json });
  });
}

export function renew(wanted: string, { json, token }: Flags): Promise<void> {
  return withServices(async (services) => {
    const { id, provider } = await requireLink(services.db, wanted);
    const request = { token: await tokenFor(services, provider, token) };
    await complete(services, await reconsent(services, id, request, await whereabouts(services)), { json });
  });
}

export function finish(address: string | undefined, flags: JsonFlag): Promise<void> {
  return withServices(async (services) => {
    if (address !== undefined) return syncAndShow(services, await returnFromBank(services, answerIn(address)), flags);
    const open = (await listLinks(services)).filter((each) => isVisitOpen(each, services.now()));
    for (const each of open.reverse()) {
      if (await finishVisit(services, each)) return syncAndShow(services, each.id, flags);
    }
    const cause =
      open.length > 0
        ? "No consent has arrived yet. Go through the bank's page; if it ends on an address with a code, give that address."
        : "No link waits for consent. See `coach bank list`.";
    throw new UserError("visit_open", cause);
  });
}

async function whereabouts({ sidecar }: Ports) {
  const port = (await sidecar.readHome()).config.server.port || USUAL_PORT;
  return { origin: (await serverOrigin()) ?? `http://127.0.0.1:${port}`, inBrowser: false };
}

async function complete(services: Ports, { id, url }: Begun, flags: JsonFlag): Promise<void> {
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

/** Waits until the visit ends: through the server, by asking the service, or with an address that the user pastes. */
async function awaitConsent(services: Ports, id: number): Promise<void> {
  const pasted: string[] = [];
  const lines = createInterface({ input: process.stdin, terminal: false }).on("line", (line) => pasted.push(line));
  try {
    const { version } = await requireLink(services.db, id);
    for (;;) {
      await sleep(POLL_MS);
      const link = await requireLink(services.db, id);
      if (!isVisitOpen(link, services.now())) {
        if (link.version > version && link.state === "ok" && !link.problem) return;
        throw new UserError(
          "bank_refused",
          `${link.problem ?? "No consent was given."} Try again with \`coach bank reconsent ${id}\`.`,
        );
      }
      const address = pasted.splice(0).findLast((line) => line.trim());
      try {
        await (address ? returnFromBank(services, answerIn(address)) : finishVisit(services, link));
      } catch (error) {
        remark(messageOf(error));
      }
    }
  } finally {
    lines.close();
  }
}

// A connector with no visit to finish takes a token instead.
async function tokenFor({ sidecar }: Ports, provider: string, given?: string): Promise<string | undefined> {
  if (given !== undefined || connectorNamed(provider).finish) return given;
  if (!process.stdin.isTTY) return text(process.stdin);
  if (!isTerminal()) return undefined;
  return ask(`A setup token, from ${(await sidecar.readHome()).config.banks.simplefin_token_url}`);
}

async function askForKeys(services: Ports, provider: string): Promise<void> {
  for (const name of await missingKeys(services, provider)) {
    const isFile = SECRETS[name].includes(".pem");
    const typed = await ask(isFile ? "The path of its .pem file." : SECRETS[name], isFile);
    await storeKeys(services, provider, { [name]: isFile ? readKeyFile(typed.trim()) : typed });
  }
}

function readKeyFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    throw new UserError("no_file", "That file cannot be read. Give its full path.");
  }
}

async function ask(message: string, isVisible = false): Promise<string> {
  const prompts = await import("@clack/prompts");
  const typed = await (isVisible ? prompts.text : prompts.password)({ message, output: process.stderr });
  if (typeof typed !== "string") throw new UserError("cancelled", "Nothing was linked.");
  return typed;
}
