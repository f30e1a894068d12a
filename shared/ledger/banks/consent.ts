import { and, eq } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import { hashOf, newCode } from "../../base/text/secret-codes.ts";
import type { Config } from "../../home/config/config.ts";
import { bankLinks } from "../../home/database/bank-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { openCall } from "./call.ts";
import type { Call, Consent, LinkRequest } from "./connector.ts";
import { connectorNamed } from "./connectors/index.ts";
import { hasCode, storedProblem } from "./faults.ts";
import { changeLink, type Link, listLinks, requireLink } from "./links.ts";
import { forgetLink } from "./unlink.ts";

/** The path to which a bank sends the user back. */
export const RETURN_PATH = "/banks/return";

// Plaid keeps a visit's result this long.
const VISIT_LASTS_MS = 6 * 60 * 60 * 1000;
const FROM_BROWSER = "web-";

/** Where the user is: the server's address, and whether they asked from the web app. */
export interface Whereabouts {
  origin: string;
  inBrowser: boolean;
}

/** A link that is ready to sync, or waits for a visit to `url`. */
export interface Begun {
  id: number;
  url: string | null;
}

/** The address that the user has to register with a service. */
export function returnUrlOf(config: Config, origin: string): string {
  return config.banks.return_url ?? origin + RETURN_PATH;
}

/** Whether a visit's `state` was made for the web app. */
export function isFromBrowser(state: string): boolean {
  return state.startsWith(FROM_BROWSER);
}

/** Whether the user may still come back from the bank's page. */
export function isVisitOpen({ visitAt }: Link, now: Date): boolean {
  return visitAt !== null && now.getTime() - new Date(visitAt).getTime() < VISIT_LASTS_MS;
}

/** Makes a link, and asks for its first consent. */
export async function linkBank(ports: Ports, provider: string, request: LinkRequest, at: Whereabouts): Promise<Begun> {
  const { name, title } = connectorNamed(provider);
  await forgetFailedAttempts(ports, name);
  // The row comes first, so that a credential that is handed out only once has a place to go.
  const [link] = (await ports.db
    .insert(bankLinks)
    .values({ provider: name, label: title, state: "pending", details: {}, createdAt: ports.now().toISOString() })
    .returning()) as [Link];
  try {
    return await begin(ports, link, request, at);
  } catch (error) {
    const credential = await ports.sidecar.readSecret(`bank_link_${link.id}`).catch(() => null);
    if (!credential) await forgetLink(ports, link).catch(() => undefined);
    throw error;
  }
}

// A first visit that failed or ran out leaves a link that every sync would warn about, long after a retry worked.
async function forgetFailedAttempts(ports: Ports, provider: string): Promise<void> {
  for (const link of await listLinks(ports)) {
    const isOver = link.visitAt === null ? link.problem !== null : !isVisitOpen(link, ports.now());
    if (link.provider !== provider || link.state !== "pending" || !isOver) continue;
    if (!(await ports.sidecar.readSecret(`bank_link_${link.id}`))) await forgetLink(ports, link);
  }
}

/** Asks for a link's consent again. Its accounts, rows and place in the bank's history stay. */
export async function reconsent(ports: Ports, wanted: number | string, request: LinkRequest, at: Whereabouts) {
  return begin(ports, await requireLink(ports.db, wanted), request, at);
}

/** Ends the visit that the query of a return address names by its one-time `state`. Gives the link's id. */
export async function returnFromBank(ports: Ports, answer: URLSearchParams): Promise<number> {
  const hash = hashOf(answer.get("state") ?? "");
  const link = (await listLinks(ports)).find((each) => each.visitHash === hash && isVisitOpen(each, ports.now()));
  if (!link) throw userError("unknown_visit.bank");
  if (await finishVisit(ports, link, answer)) return link.id;
  throw userError("visit_open.unconfirmed");
}

/** Completes the newest open visit whose service reports a consent, of link `only` if given. Gives the link's id. */
export async function finishOpenVisit(ports: Ports, only?: number): Promise<number> {
  const open = (await listLinks(ports)).filter(
    (each) => isVisitOpen(each, ports.now()) && each.id === (only ?? each.id),
  );
  for (const link of open.reverse()) if (await finishVisit(ports, link)) return link.id;
  throw userError(open.length > 0 ? "visit_open.waiting" : "visit_open.none");
}

/** The query of the address on which the browser ended, as the user pasted it. */
export function answerIn(address: string): URLSearchParams {
  const answer = new URLSearchParams(/\?([^#\s]*)/.exec(address)?.[1]);
  if (answer.has("state")) return answer;
  throw userError("bad_address.bank");
}

/** Takes the result of a link's open visit. False if there is none yet. */
export async function finishVisit(ports: Ports, link: Link, answer = new URLSearchParams()): Promise<boolean> {
  const { db } = ports;
  const { id, visitHash, visitAt } = link;
  const { needsAnswer, finish } = connectorNamed(link.provider);
  if (needsAnswer && !answer.has("state")) return false;
  const call = await openCall(ports, link, true);
  // A bank's code can be used once, so only the process that clears the hash goes on.
  const isOurs = and(eq(bankLinks.id, id), eq(bankLinks.visitHash, visitHash ?? ""));
  if ((await db.update(bankLinks).set({ visitHash: null }).where(isOurs).returning()).length === 0) return false;
  const reopen = () =>
    db
      .update(bankLinks)
      .set({ visitHash })
      .where(and(eq(bankLinks.id, id), eq(bankLinks.visitAt, visitAt ?? "")));
  try {
    const consent = await finish?.(call, answer);
    await (consent ? grant(ports, call, consent) : reopen());
    return Boolean(consent);
  } catch (error) {
    const fault = call.explain(error);
    const isOver = hasCode(fault, "bank_refused");
    if (!isOver) await reopen();
    await changeLink(db, id, { problem: storedProblem(fault.said), ...(isOver && { visitAt: null }) });
    throw fault;
  }
}

async function begin(
  ports: Ports,
  link: Link,
  request: LinkRequest,
  { origin, inBrowser }: Whereabouts,
): Promise<Begun> {
  const call = await openCall(ports, link, true);
  const state = (inBrowser ? FROM_BROWSER : "") + newCode();
  try {
    // A locked keychain must fail now, and not after a one-time token is spent.
    await call.visitToken.write(state);
    await call.visitToken.write(null);
    const visit = {
      state,
      seconds: VISIT_LASTS_MS / 1000,
      inBrowser,
      ownUrl: origin + RETURN_PATH,
      returnUrl: returnUrlOf(call.config, origin),
    };
    const begun = await connectorNamed(link.provider).begin(call, request, visit);
    if (!("url" in begun)) {
      await grant(ports, call, begun);
      return { id: link.id, url: null };
    }
    const { url, ...learned } = begun;
    await changeLink(ports.db, link.id, { ...learned, visitHash: hashOf(state), visitAt: ports.now().toISOString() });
    return { id: link.id, url };
  } catch (error) {
    throw call.explain(error);
  }
}

async function grant({ db }: Ports, call: Call, { startsOver, ...learned }: Consent): Promise<void> {
  await changeLink(db, call.link.id, {
    consentUntil: null,
    ...learned,
    ...(startsOver && { cursor: null }),
    state: "ok",
    version: call.link.version + 1,
    visitHash: null,
    visitAt: null,
    failuresInARow: 0,
    problem: null,
  });
  await call.visitToken.write(null);
}
