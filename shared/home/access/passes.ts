import { and, eq, gt, lte } from "drizzle-orm";
import { hashOf, newCode } from "../../base/text/secret-codes.ts";
import { passes } from "../database/access-tables.ts";
import type { Records } from "../database/database.ts";
import { DAY, inSeconds, isWorthNoting, MINUTE } from "./lifetimes.ts";

/** A sign-in link or a browser session. */
export type Pass = typeof passes.$inferSelect;

/** Whose a paired device is. Both are null for a browser that signed in through a plain link. */
export type Holder = Pick<Pass, "device" | "member">;

const LIFETIMES = {
  plain: { link: DAY, browser: 30 * DAY },
  // A pairing link travels by chat or camera, so it is brief. The session counts from its last use.
  paired: { link: 15 * MINUTE, browser: 90 * DAY },
};

/** How many seconds a link or a session lasts. */
export function lifetimeOf(kind: Pass["kind"], { device }: Holder): number {
  return LIFETIMES[device === null ? "plain" : "paired"][kind];
}

/** A link that signs one browser in as the owner, once. */
export async function createSignInLink(records: Records, origin: string): Promise<string> {
  return `${origin}/sign-in?code=${await issuePass(records, "link", { device: null, member: null })}`;
}

/** Uses up a link's code and opens a browser session. Null if the code is unknown, used or old. */
export async function signIn(records: Records, code: string): Promise<(Holder & { cookie: string }) | null> {
  const [holder] = await records.db
    .delete(passes)
    .where(isLive(records, "link", code))
    .returning({ device: passes.device, member: passes.member });
  return holder ? { ...holder, cookie: await issuePass(records, "browser", holder) } : null;
}

/** The session that a cookie opens, if any. Its use is noted, and keeps a paired device signed in. */
export async function findSession(records: Records, cookie: string): Promise<Pass | undefined> {
  const { db, now } = records;
  const [session] = await db
    .select()
    .from(passes)
    .where(isLive(records, "browser", cookie));
  if (session && isWorthNoting(records, session.lastSeenAt)) {
    const expiresAt = session.device === null ? session.expiresAt : inSeconds(records, lifetimeOf("browser", session));
    await db.update(passes).set({ lastSeenAt: now().toISOString(), expiresAt }).where(eq(passes.hash, session.hash));
  }
  return session;
}

export async function signOut({ db }: Records, cookie: string): Promise<void> {
  await db.delete(passes).where(eq(passes.hash, hashOf(cookie)));
}

export async function deleteExpiredPasses({ db, now }: Records): Promise<void> {
  await db.delete(passes).where(lte(passes.expiresAt, now().toISOString()));
}

/** Stores a link or a session, and gives its code. */
export async function issuePass(records: Records, kind: Pass["kind"], holder: Holder): Promise<string> {
  const [code, at] = [newCode(), records.now().toISOString()];
  const expiresAt = inSeconds(records, lifetimeOf(kind, holder));
  await records.db
    .insert(passes)
    .values({ ...holder, hash: hashOf(code), kind, expiresAt, createdAt: at, lastSeenAt: at });
  return code;
}

function isLive({ now }: Records, kind: Pass["kind"], code: string) {
  return and(eq(passes.hash, hashOf(code)), eq(passes.kind, kind), gt(passes.expiresAt, now().toISOString()));
}
