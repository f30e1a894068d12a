import { and, eq, gt } from "drizzle-orm";
import { userError } from "../../../base/errors/user-error.ts";
import { fold, oneLine } from "../../../base/text/words.ts";
import { passes } from "../../database/access-tables.ts";
import type { Records } from "../../database/database.ts";
import { parseMemory } from "../../memory/memory.ts";
import type { Ports } from "../../ports/ports.ts";
import { type Holder, issuePass, lifetimeOf, type Pass } from "../passes.ts";

const LONGEST_NAME = 60;

/** A session's public id: the start of its hash, with which nobody can sign in. */
export function deviceIdOf({ hash }: Pass): string {
  return hash.slice(0, 8);
}

/** Who acts through a session, as the memory's history records it. */
export function actorOf({ device, member }: Holder): string {
  if (device === null) return "browser";
  return member === null ? `browser (${device})` : `browser (${member}, ${device})`;
}

/** The members who can have a device. */
export async function listAdults({ sidecar }: Ports): Promise<{ id: string; name: string }[]> {
  const members = parseMemory((await sidecar.readHome()).memory).household?.members ?? [];
  return members.filter(({ role }) => role === "adult").map(({ id, name }) => ({ id, name }));
}

/** A link that pairs one device, once. Its code is in the fragment, which no proxy logs and no link preview uses up. */
export async function createPairingLink(ports: Ports, origin: string, name: string, adult?: string) {
  const device = oneLine(name);
  if (device === "" || device.length > LONGEST_NAME) throw userError("bad_name.device", { longest: LONGEST_NAME });
  const holder = { device, member: adult === undefined ? null : await adultNamed(ports, adult) };
  return { link: `${origin}/pair#${await issuePass(ports, "link", holder)}`, minutes: lifetimeOf("link", holder) / 60 };
}

/** Every browser that is signed in, oldest first. One that was not paired has no name. */
export async function listDevices(records: Records) {
  return (await liveSessions(records)).map(deviceOf);
}

/** Signs a device out at once, by its id or its name. */
export async function revokeDevice(records: Records, which: string) {
  const [session, twin] = (await liveSessions(records)).filter(
    (candidate) => deviceIdOf(candidate) === which || (candidate.device && fold(candidate.device) === fold(which)),
  );
  if (!session) throw userError("unknown_device.name", { which });
  if (twin) throw userError("ambiguous_device.name", { which });
  await records.db.delete(passes).where(eq(passes.hash, session.hash));
  return deviceOf(session);
}

async function adultNamed(ports: Ports, given: string): Promise<string> {
  const adults = await listAdults(ports);
  const namesakes = adults.filter(({ name }) => fold(name) === fold(given));
  const adult = adults.find(({ id }) => id === given) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  if (adult) return adult.id;
  if (adults.length === 0) throw userError("unknown_member.no_adults", { given });
  throw userError("unknown_member.adult", { given, ids: adults.map(({ id }) => id).join(", ") });
}

function liveSessions({ db, now }: Records): Promise<Pass[]> {
  const isLive = and(eq(passes.kind, "browser"), gt(passes.expiresAt, now().toISOString()));
  return db.select().from(passes).where(isLive).orderBy(passes.createdAt);
}

function deviceOf(session: Pass) {
  const { device, member, createdAt, lastSeenAt } = session;
  return { id: deviceIdOf(session), name: device, member, createdAt, lastSeenAt };
}
