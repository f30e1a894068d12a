import { addDays, dayNumber, earlierOf, type IsoDate, laterOf } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { message } from "../../../base/messages/message.ts";
import { checkEgress } from "../../../home/ports/egress.ts";
import type { Call, Connector, Position, Pull } from "../connector.ts";
import { hasCode } from "../faults.ts";
import { isTimeToReadBack } from "../periods.ts";
import { type Answer, pageAddress, send, under, understood } from "../wire.ts";
import { type AccountSet, accountSet, readWindows, startsIn, TITLE, type Window } from "./simplefin-data.ts";

// The Bridge warns about longer windows, and asks that they overlap.
const WINDOW_DAYS = 45;
const OVERLAP_DAYS = 5;
// A sync stays under half the day's limit, so that a first one that fails can be repeated on the same day.
const MOST_WINDOWS = 10;
// Reading old history leaves this many requests for the syncs that the user may still want that day.
const SPARE_REQUESTS = 4;
const DAY_SECONDS = 86_400;

/** SimpleFIN: the user buys access from a bridge, and hands us a one-time setup token. */
export const simplefin: Connector = {
  name: "simplefin",
  title: TITLE,

  keys: [],
  limit: { most: 24, seconds: DAY_SECONDS },

  async begin(call, { token }) {
    const claimUrl = claimUrlIn(call, token);
    const { ok, status, text } = await request(call, new URL(claimUrl), { method: "POST" });
    const accessUrl = text.trim();
    if (status === 403) throw userError("token_used.simplefin");
    if (!ok || !pageAddress.safeParse(accessUrl).success) throw userError("bank_failed.token", { status });
    await call.credential.write(accessUrl);
    return {};
  },

  pull,
  revoke: async () => message("bank.delete_token"),
};

function claimUrlIn(call: Call, token = ""): string {
  const packed = token.replace(/\s/g, "");
  call.conceal(packed);
  let url = "";
  try {
    url = atob(packed.replaceAll("-", "+").replaceAll("_", "/")).trim();
  } catch {
    // The check below says what is wrong.
  }
  if (!pageAddress.safeParse(url).success)
    throw userError("bad_token.simplefin", { isGiven: packed !== "", url: call.config.banks.simplefin_token_url });
  checkEgress(call.config, url);
  return url;
}

/** Reads backwards from today, one window at a time: as far as any account needs, and now and then all the way. */
async function pull(call: Call, position: Position): Promise<Pull> {
  const { today, config, link } = call;
  const accessUrl = (await call.credential.read()) as string;
  const oldest = addDays(today, -config.banks.history_days);
  const read = async (end: IsoDate, spare = 0): Promise<Window> => {
    const from = laterOf(oldest, addDays(end, -WINDOW_DAYS));
    await call.spend(spare);
    return { from, to: addDays(end, -1), set: await readWindow(call, accessUrl, from, end) };
  };
  // A time zone ahead of ours may have begun tomorrow.
  let last = await read(addDays(today, 2));
  const windows = [last];
  const starts = startsIn(call, last.set, position);
  const needed = starts.flatMap((day) => day ?? []).reduce(earlierOf, today);
  // If it is an old window that fails, every other sync still brings the new rows.
  const readsAll = starts.includes(null) || (isTimeToReadBack(position.cursor, today) && link.failuresInARow % 2 === 0);
  while (last.from > oldest && windows.length < MOST_WINDOWS && (readsAll || last.from > needed)) {
    const canWait = last.from <= needed;
    try {
      last = await read(addDays(last.from, OVERLAP_DAYS), canWait ? SPARE_REQUESTS : 0);
    } catch (error) {
      if (!canWait || !hasCode(error, "bank_limit")) throw error;
      const pulled = readWindows(call, windows, position);
      const notes = starts.includes(null) ? [...pulled.notes, message("bank.history_follows")] : pulled.notes;
      return { ...pulled, notes, cursor: null };
    }
    windows.push(last);
  }
  return { ...readWindows(call, windows, position), cursor: readsAll ? today : position.cursor };
}

async function readWindow(call: Call, accessUrl: string, start: IsoDate, end: IsoDate): Promise<AccountSet> {
  const url = under(accessUrl, "/accounts");
  const secondsAt = (date: IsoDate) => String(dayNumber(date) * DAY_SECONDS);
  url.search = String(
    new URLSearchParams({ version: "2", pending: "1", "start-date": secondsAt(start), "end-date": secondsAt(end) }),
  );
  const { ok, status, json } = await request(call, url, {});
  if (status === 401 || status === 403) throw userError("bank_consent.revoked");
  if (status === 402) throw userError("bank_failed.payment");
  if (!ok) throw userError("bank_failed.status", { service: TITLE, status });
  return understood(TITLE, accountSet, json);
}

async function request(call: Call, url: URL, init: RequestInit): Promise<Answer> {
  // `fetch` refuses an address with a password in it, and prints the password in its error.
  const [user = "", password = ""] = [url.username, url.password].map(decodeURIComponent);
  const basic = btoa(`${user}:${password}`);
  for (const secret of [password, url.password, basic]) call.conceal(secret);
  const options = { ...init, headers: user ? { authorization: `Basic ${basic}` } : undefined };
  const bare = new URL(url.origin + url.pathname + url.search);
  const answer = await send(call, TITLE, bare, options);
  const location = answer.status >= 300 && answer.status < 400 ? answer.headers.get("location") : null;
  const moved = location ? new URL(location, bare) : null;
  return moved && isSameService(bare, moved) ? send(call, TITLE, moved, options) : answer;
}

// The Bridge answers under two names, and sends callers from one to the other.
function isSameService(a: URL, b: URL): boolean {
  return a.origin === b.origin || [a, b].every(({ hostname }) => hostname.endsWith(".simplefin.org"));
}
