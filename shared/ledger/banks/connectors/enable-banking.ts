import { z } from "zod";
import { addDays, dateIn, earlierOf, type IsoDate } from "../../../base/dates/dates.ts";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import { NO_CURRENCY } from "../../../base/money/currency.ts";
import { fold } from "../../../base/text/words.ts";
import type { AccountFeed, Call, Connector, Position, Pull, ShownAccount } from "../connector.ts";
import { hasCode } from "../faults.ts";
import { isTimeToReadBack, SURE_DAYS } from "../periods.ts";
import { instant, pageAddress } from "../wire.ts";
import { type Api, openApi, TITLE } from "./enable-banking-api.ts";
import {
  account,
  type Balance,
  balanceList,
  feedsOf,
  type Granted,
  grantedIn,
  type Read,
  type Transaction,
  transactionPage,
} from "./enable-banking-data.ts";

const DAY_SECONDS = 86_400;
const MOST_PAGES = 1000;
// What to ask for next when a bank refuses a period. Some give two months without the user, or one.
const SHORTER_DAYS = [SURE_DAYS, 60, 29];

const bankList = z.object({
  aspsps: z.array(
    z.object({
      name: z.string(),
      maximum_consent_validity: z.number().nullish(),
      required_psu_headers: z.array(z.string()).nullish(),
    }),
  ),
});
const session = z.object({
  session_id: z.string(),
  accounts: z.array(account),
  access: z.object({ valid_until: instant }),
});

type Details = {
  bank?: string;
  country?: string;
  business?: boolean;
  /** The headers by which this bank must be told that the user is present. */
  presence?: string[];
  accounts?: Granted[];
};

/** Enable Banking, with the user's own application. Consent is given at the bank, and runs out. */
export const enableBanking: Connector = {
  name: "enable-banking",
  title: TITLE,

  keys: ["enable_banking_app_id", "enable_banking_key"],
  // PSD2 allows four reads a day without the user.
  limit: { most: 4, seconds: DAY_SECONDS },

  needsAnswer: true,
  historyRunsOut: true,

  async banksIn(service, country) {
    const { aspsps } = await (await openApi(service))("/aspsps", bankList, { query: { country } });
    return aspsps.map(({ name }) => name);
  },

  async begin(call, request, { state, returnUrl }) {
    const earlier: Details = call.link.details;
    const { bank = request.bank, country = request.country ?? call.country, business = request.business } = earlier;
    if (!bank || !country) throw userError("bank_needed.name");
    const api = await openApi(call);
    const { aspsps } = await api("/aspsps", bankList, { query: { country } });
    const found = aspsps.find(({ name }) => fold(name) === fold(bank.trim()));
    if (!found) throw userError("unknown_bank.name", { service: TITLE, bank, country });
    // A minute short of the longest allowed, in case our clock is ahead.
    const seconds = (found.maximum_consent_validity ?? 90 * DAY_SECONDS) - 60;
    const body = {
      access: { valid_until: new Date(call.now().getTime() + seconds * 1000).toISOString() },
      aspsp: { name: found.name, country },
      state,
      redirect_url: returnUrl,
      psu_type: business ? "business" : "personal",
    };
    const { url } = await api("/auth", z.object({ url: pageAddress }), { method: "POST", body }).catch((error) => {
      if (!hasCode(error, "bank_return_url")) throw error;
      throw userError("bank_return_url.unlisted", { service: TITLE, url: returnUrl });
    });
    const presence = found.required_psu_headers ?? [];
    const details: Details = { ...earlier, bank: found.name, country, business, presence };
    return { url, label: found.name, details };
  },

  async finish(call, answer) {
    const [code, error] = [answer.get("code"), answer.get("error")];
    if (error) throw userError("bank_refused.bank", { text: answer.get("error_description") ?? error });
    if (!code) return null;
    call.conceal(code);
    const api = await openApi(call);
    const former = await call.credential.read();
    const { session_id, accounts, access } = await api("/sessions", session, { method: "POST", body: { code } });
    await call.credential.write(session_id);
    // If this fails, the old consent runs out by itself.
    if (former) await closeSession(api, former).catch(() => undefined);
    const details: Details = { ...call.link.details, accounts: grantedIn(accounts) };
    return { details, consentUntil: dateIn(call.timeZone, access.valid_until), startsOver: true };
  },

  pull,

  async revoke(call, sessionId) {
    await closeSession(await openApi(call), sessionId);
    return undefined;
  },
};

function closeSession(api: Api, id: string) {
  return api(`/sessions/${encodeURIComponent(id)}`, z.unknown(), { method: "DELETE" });
}

async function pull(call: Call, position: Position): Promise<Pull> {
  const { accounts = [], bank }: Details = call.link.details;
  const { consentUntil } = call.link;
  if (consentUntil && consentUntil < call.today) throw userError("bank_consent.ran_out", { until: consentUntil });
  if (accounts.length === 0) throw userError("bank_consent.no_accounts");
  const api = await openApi(call);
  const headers = presenceHeaders(call);
  if (!headers) await call.spend();

  const readsBack = isTimeToReadBack(position.cursor, call.today);
  const feeds: AccountFeed[] = [];
  const unread: ShownAccount[] = [];
  const notes: Message[] = [];
  const faults: UserError[] = [];
  for (const granted of accounts.filter(({ key }) => position.wants(key))) {
    const get: Api = (path, shape, request) =>
      api(`/accounts/${encodeURIComponent(granted.uid)}${path}`, shape, { ...request, headers });
    const { key, currency = NO_CURRENCY, account: details } = granted;
    const name = details.name ?? "Account";
    try {
      const start = position.startOf(key);
      const history = await (readsBack && start ? readBack : readHistory)(call, get, start);
      const { balances, fault } = await readBalances(get);
      const read = { ...history, bank, balances, currencyOf: position.currencyOf, today: call.today };
      feeds.push(...feedsOf(granted, read));
      // Some banks never give a card's balance, and that must not fail every sync.
      if (hasCode(fault, "bank_declined")) notes.push(message("bank.no_balance", { name }));
      else if (fault) throw fault;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (hasCode(error, "bank_consent")) return { feeds, notes, fault: error };
      faults.push(error.reworded(message("bank.about", { name: `"${name}"`, text: error.said })));
      if (!feeds.some((feed) => feed.key === key)) unread.push({ key, currency, account: { ...details, bank } });
    }
  }
  const fault = faults.find((each) => !hasCode(each, "bank_limit")) ?? faults[0];
  return { feeds, unread, notes, fault, cursor: readsBack ? call.today : position.cursor };
}

// The rows are kept without the balance: many banks give their long history only in the minutes after a consent.
async function readBalances(get: Api): Promise<{ balances: Balance[]; fault?: UserError }> {
  try {
    return await get("/balances", balanceList);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { balances: [], fault: error };
  }
}

/** The headers that tell the bank that the user is present: all that it requires, or none. */
function presenceHeaders({ attended, config, link }: Call): Record<string, string> | undefined {
  const { presence = [] }: Details = link.details;
  const ip = config.banks.public_ip;
  if (!attended || !ip) return undefined;
  const headers = { "psu-ip-address": ip, "psu-user-agent": "Household Coach" };
  return presence.every((name) => name.toLowerCase() in headers) ? headers : undefined;
}

// Reads all history again. If the bank declines that, it reads the recent rows, so that the sync still brings them.
function readBack(call: Call, get: Api, start: IsoDate | null) {
  return readHistory(call, get, null).catch((error) => {
    if (!hasCode(error, "bank_declined")) throw error;
    return readHistory(call, get, start && earlierOf(start, addDays(call.today, -SURE_DAYS)));
  });
}

async function readHistory(call: Call, get: Api, start: IsoDate | null): Promise<Pick<Read, "from" | "rows">> {
  const { today, config } = call;
  const from = start ?? addDays(today, -config.banks.history_days);
  const isLong = from < addDays(today, -SURE_DAYS);
  try {
    return { from, rows: await readPages(get, { date_from: from, ...(isLong && { strategy: "longest" }) }) };
  } catch (error) {
    const later = SHORTER_DAYS.map((days) => addDays(today, -days)).find((day) => day > from);
    if (!hasCode(error, "bank_period") || !later) throw error;
    return readHistory(call, get, later);
  }
}

async function readPages(get: Api, query: Record<string, string>): Promise<Transaction[]> {
  const pages: Transaction[][] = [];
  const seen = new Set<string>();
  let key: string | null | undefined;
  while (pages.length < MOST_PAGES) {
    // Every page needs the first one's parameters again.
    const page = await get("/transactions", transactionPage, {
      query: { ...query, ...(key && { continuation_key: key }) },
    });
    key = page.continuation_key;
    // One bank ends by giving its last page and key over and over.
    const content = JSON.stringify([key, page.transactions]);
    if (seen.has(content) && page.transactions.length > 0) return pages.flat();
    if (seen.has(content)) break;
    seen.add(content);
    pages.push(page.transactions);
    // An empty page is not the end.
    if (!key) return pages.flat();
  }
  throw userError("bank_failed.endless");
}
