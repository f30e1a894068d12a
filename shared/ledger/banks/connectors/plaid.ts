import { z } from "zod";
import { dateIn, earlierOf } from "../../../base/dates/dates.ts";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Call, Connector, Position, Pull } from "../connector.ts";
import { saidBy } from "../faults.ts";
import { instant, optionalText, pageAddress, send, under, understood } from "../wire.ts";
import { accountList, type Changes, feedsOf, liabilities, syncPage, TITLE } from "./plaid-data.ts";

const PAGE_SIZE = 500;
const RESTARTS = 3;
const NEEDS_USER =
  /^(ITEM_LOGIN_REQUIRED|ITEM_LOCKED|ACCESS_NOT_GRANTED|USER_PERMISSION_REVOKED|USER_SETUP_REQUIRED|PASSWORD_RESET_REQUIRED)$/;
const ITEM_IS_GONE = /^ITEM_NOT_FOUND$/;
const TOO_LATE = /^INVALID_PUBLIC_TOKEN$/;
const NO_LIABILITIES =
  /^(PRODUCTS?_NOT_(SUPPORTED|READY|ENABLED)|NO_LIABILITY_ACCOUNTS|INVALID_PRODUCT|ADDITIONAL_CONSENT_REQUIRED)$/;

const failure = z.object({ error_code: z.string(), error_message: optionalText, display_message: optionalText });
const exit = z.object({ error: failure.nullish() }).nullish();
const linkToken = z.object({ link_token: z.string(), hosted_link_url: pageAddress });
const itemAdded = z.object({ public_token: z.string(), institution: z.object({ name: optionalText }).nullish() });
const linkSessions = z.object({
  link_sessions: z
    .array(
      z.object({
        finished_at: optionalText,
        exit,
        on_exit: exit,
        results: z.object({ item_add_results: z.array(itemAdded).nullish() }).nullish(),
      }),
    )
    .nullish(),
});
const exchanged = z.object({ access_token: z.string() });
const itemStatus = z.object({
  item: z.object({
    institution_name: optionalText,
    consent_expiration_time: instant.nullish(),
    error: failure.nullish(),
  }),
  status: z.object({ transactions: z.object({ last_successful_update: instant.nullish() }).nullish() }).nullish(),
});

/** Plaid, with the user's own developer keys. Consent is given on its hosted page. */
export const plaid: Connector = {
  name: "plaid",
  title: TITLE,

  keys: ["plaid_client_id", "plaid_secret"],
  limit: { most: 50, seconds: 60 },

  async begin(call, request, { state, seconds, ownUrl, inBrowser }) {
    const { history_days, plaid_liabilities } = call.config.banks;
    const country =
      request.country ?? (call.link.details.country as string | undefined) ?? (call.country === "CA" ? "CA" : "US");
    const back = new URL(ownUrl);
    back.searchParams.set("state", state);
    const create = (purpose: object) =>
      post(call, "/link/token/create", linkToken, {
        client_name: "Household Coach",
        language: "en",
        country_codes: [country],
        user: { client_user_id: "household" },
        hosted_link: { url_lifetime_seconds: seconds, ...(inBrowser && { completion_redirect_uri: back.href }) },
        ...purpose,
      });
    // The length of the history cannot be raised later.
    const newItem = {
      products: ["transactions"],
      transactions: { days_requested: history_days },
      // Consent alone costs nothing: Plaid bills from the first call, which is made only for a card.
      ...(plaid_liabilities && { additional_consented_products: ["liabilities"] }),
    };
    const access_token = await call.credential.read();
    const update = { account_selection_enabled: true };
    const repair = access_token && (await create({ access_token, update }).catch(unless(ITEM_IS_GONE)));
    const { link_token, hosted_link_url } = repair || (await create(newItem));
    await call.visitToken.write(link_token);
    return { url: hosted_link_url, details: { country, isRepair: Boolean(repair) } };
  },

  async finish(call) {
    const link_token = await call.visitToken.read();
    const sessions = (await post(call, "/link/token/get", linkSessions, { link_token })).link_sessions ?? [];
    // A repaired Item keeps its token and its cursor.
    if (call.link.details.isRepair)
      return sessions.some((each) => each.finished_at && !each.exit && !each.on_exit) ? {} : withoutConsent(sessions);
    const [added] = sessions.flatMap(({ results }) => results?.item_add_results ?? []);
    if (!added) return withoutConsent(sessions);
    call.conceal(added.public_token);
    const { public_token } = added;
    const item = await post(call, "/item/public_token/exchange", exchanged, { public_token }).catch(unless(TOO_LATE));
    if (!item) throw userError("bank_refused.late");
    await call.credential.write(item.access_token);
    return { label: added.institution?.name, startsOver: true };
  },

  pull,

  async revoke(call, access_token) {
    await post(call, "/item/remove", z.object({}), { access_token }).catch((error) => {
      // Only an Item that is gone needs no removing: one that waits for a login is still billed.
      if (!(error instanceof Refusal && ITEM_IS_GONE.test(error.reason)))
        throw userError("bank_failed.other", { text: saidBy(error) });
    });
    return undefined;
  },
};

/** For a visit with no consent yet: throws if it failed and the user is not trying again, else gives null. */
function withoutConsent(sessions: NonNullable<z.output<typeof linkSessions>["link_sessions"]>): null {
  const error = sessions.flatMap((each) => each.exit?.error ?? each.on_exit?.error ?? []).at(-1);
  if (error && sessions.every(({ finished_at }) => finished_at))
    throw userError("bank_refused.service", { cause: reasonOf(error) });
  return null;
}

function reasonOf({ error_code, error_message, display_message }: z.output<typeof failure>): Message {
  return message("bank.refusal", { service: TITLE, text: display_message ?? error_message ?? "no", code: error_code });
}

async function pull(call: Call, { cursor, wants }: Position): Promise<Pull> {
  const access_token = await call.credential.read();
  const { item, status } = await post(call, "/item/get", itemStatus, { access_token });
  if (item.error && NEEDS_USER.test(item.error.error_code)) throw new Refusal(item.error);
  const dayOf = (at: Date) => dateIn(call.timeZone, at);
  const learned = {
    label: item.institution_name,
    consentUntil: item.consent_expiration_time ? dayOf(item.consent_expiration_time) : null,
  };
  const changes = await readChanges(call, access_token, cursor);
  if (!changes) return { ...learned, feeds: [], notes: [message("bank.still_reading")] };

  // A page names only the accounts that have rows on it.
  const { accounts } = await post(call, "/accounts/get", accountList, { access_token });
  const hasCard = accounts.some(({ type, account_id }) => type === "credit" && wants(account_id));
  const cards = hasCard && call.config.banks.plaid_liabilities ? await readCards(call, access_token) : null;
  const fault = item.error ? new Refusal(item.error) : cards?.fault;
  const updated = status?.transactions?.last_successful_update;
  const asOf = updated ? earlierOf(dayOf(updated), call.today) : call.today;
  const bank = item.institution_name ?? call.link.label;
  return {
    ...learned,
    ...feedsOf({ accounts, changes, debts: cards?.debts, bank, asOf }),
    cursor: changes.cursor,
    fault,
  };
}

// Reads the cards' statements. A failure is returned and not thrown, so that the rows are still stored.
async function readCards(call: Call, access_token: string | null) {
  try {
    return { debts: await post(call, "/liabilities/get", liabilities, { access_token }).catch(unless(NO_LIABILITIES)) };
  } catch (error) {
    return { fault: userError("bank_failed.cards", { cause: saidBy(error) }) };
  }
}

/** The net changes of all pages since a cursor. Null until Plaid has the first rows. */
async function readChanges(
  call: Call,
  access_token: string | null,
  start: string | null,
  restarts = RESTARTS,
): Promise<Changes | null> {
  const changes: Changes = { rows: new Map(), removed: new Set(), cursor: start ?? "", isWhole: !start };
  try {
    for (let hasMore = true; hasMore; ) {
      await call.spend();
      const page = await post(call, "/transactions/sync", syncPage, {
        access_token,
        cursor: changes.cursor || undefined,
        count: PAGE_SIZE,
        options: { include_original_description: true },
      });
      if (page.next_cursor === "") return null;
      for (const row of [...page.added, ...page.modified]) {
        changes.rows.set(row.transaction_id, row);
        changes.removed.delete(row.transaction_id);
      }
      for (const { transaction_id } of page.removed) {
        changes.rows.delete(transaction_id);
        changes.removed.add(transaction_id);
      }
      [changes.cursor, hasMore] = [page.next_cursor, page.has_more];
    }
    return changes;
  } catch (error) {
    if (!(error instanceof Refusal) || restarts === 0) throw error;
    // The pages read so far are void: only the first page's cursor is sure to hold.
    if (error.reason === "TRANSACTIONS_SYNC_MUTATION_DURING_PAGINATION")
      return readChanges(call, access_token, start, restarts - 1);
    // A cursor is promised for a year only.
    if (start && error.reason === "INVALID_FIELD" && /cursor/i.test(error.detail))
      return readChanges(call, access_token, null, restarts - 1);
    throw error;
  }
}

/** An error that Plaid itself named. */
class Refusal extends UserError {
  readonly reason: string;
  /** In Plaid's own words. */
  readonly detail: string;

  constructor(said: z.output<typeof failure>) {
    const isOver = NEEDS_USER.test(said.error_code) || ITEM_IS_GONE.test(said.error_code);
    super(isOver ? message("bank_consent.sign_in") : message("bank_failed.other", { text: reasonOf(said) }));
    this.reason = said.error_code;
    this.detail = said.display_message ?? said.error_message ?? "";
  }
}

/** For `catch`: lets the refusals with these reasons pass as no result. */
function unless(reasons: RegExp) {
  return (error: unknown) => {
    if (error instanceof Refusal && reasons.test(error.reason)) return undefined;
    throw error;
  };
}

async function post<Shape extends z.ZodType>(call: Call, path: string, shape: Shape, body: object) {
  const headers = {
    "content-type": "application/json",
    "plaid-version": "2020-09-14",
    "plaid-client-id": await call.key("plaid_client_id"),
    "plaid-secret": await call.key("plaid_secret"),
  };
  const url = under(call.config.banks.plaid_base_url, path);
  const { ok, status, json } = await send(call, TITLE, url, { method: "POST", headers, body: JSON.stringify(body) });
  if (ok) return understood(TITLE, shape, json);
  const { data } = failure.safeParse(json);
  throw data ? new Refusal(data) : userError("bank_failed.status", { service: TITLE, status });
}
