import { consentPage, listen } from "./bank.ts";

const KEYS = { plaid_client_id: "client-1a2b3c", plaid_secret: "secret-4d5e6f" };
const HALF_AN_HOUR = 1800;
const refusal = (error_code, error_message = "refused") => [
  400,
  { error_type: "ITEM_ERROR", error_code, error_message, display_message: null },
];

/**
 * Plaid's traps: money out and debts are positive, pages are short and one is empty, a pending row is removed
 * before its successor is added, pages name only some accounts, and data can change between pages. Links and
 * public tokens expire, a repair adds accounts only if asked to, and products are billed.
 */
export async function plaidService(bank) {
  const visits = new Map();
  let items = 0;
  const accessToken = () => `access-loopback-${items}-77aa88bb`;

  // Null if the Item has every account, also those opened later.
  let shared = null;
  const isShared = (key) => shared?.includes(key) ?? true;
  const secondsSince = (at) => (bank.clock.now - new Date(at)) / 1000;

  const accountOf = (account) => {
    const type = { credit: "credit", investment: "investment" }[account.type] ?? "depository";
    const current = ((type === "credit" ? -1 : 1) * bank.balanceOf(account)) / 100;
    const balances = {
      current,
      available: account.available === undefined ? 9999 : account.available / 100,
      limit: account.limit === undefined ? null : account.limit / 100,
      iso_currency_code: account.currency,
      unofficial_currency_code: null,
    };
    return {
      account_id: `${account.key}-${items}`,
      name: account.name,
      mask: account.number.slice(-4),
      type,
      subtype: account.type,
      balances,
    };
  };
  const rowOf = (row) => ({
    transaction_id: `${row.id}-${items}`,
    account_id: `${row.account}-${items}`,
    amount: -row.cents / 100,
    iso_currency_code: row.currency ?? null,
    date: row.date,
    authorized_date: row.purchased ?? null,
    name: row.text.toLowerCase(),
    original_description: row.text,
    pending: row.pending,
    pending_transaction_id: row.was ? `${row.was}-${items}` : null,
    personal_finance_category: row.category ? { detailed: row.category, confidence_level: "VERY_HIGH" } : null,
  });

  // A cursor is a place in the bank's log; a first sync starts from its present rows instead.
  const sync = ({ cursor = "rows:0" }) => {
    const page = { added: [], modified: [], removed: [], accounts: [], next_cursor: "", has_more: false };
    if (service.notReady) return [200, { ...page, transactions_update_status: "NOT_READY" }];
    const [source, place, wasEmpty] = cursor.split(":");
    const at = Number(place);
    const events = source === "rows" ? bank.rows.map((row) => ({ type: "added", row })) : bank.log;
    if (service.mutations > 0 && wasEmpty) {
      service.mutations--;
      return refusal("TRANSACTIONS_SYNC_MUTATION_DURING_PAGINATION");
    }
    if (at < events.length && !wasEmpty) return [200, { ...page, next_cursor: `${cursor}:empty`, has_more: true }];
    const end = at + service.pageSize;
    for (const { type, row } of events.slice(at, end)) page[type].push(rowOf(row));
    const has_more = end < events.length;
    return [200, { ...page, has_more, next_cursor: has_more ? `${source}:${end}:empty` : `log:${bank.log.length}` }];
  };

  const withItem = {
    "/transactions/sync": sync,
    "/accounts/get": () => [200, { accounts: bank.accounts.filter(({ key }) => isShared(key)).map(accountOf) }],
    "/liabilities/get": () => {
      service.billed.add("liabilities");
      const credit = bank.accounts.flatMap(({ key, statement }) =>
        statement ? { account_id: `${key}-${items}`, ...statement } : [],
      );
      return credit.length > 0 ? [200, { liabilities: { credit, mortgage: null } }] : refusal("NO_LIABILITY_ACCOUNTS");
    },
  };

  const routes = {
    "/link/token/create": (body) => {
      if (body.access_token && body.products)
        return refusal("INVALID_FIELD", "products must be left out in update mode");
      if (body.access_token && !service.hasItem) return refusal("ITEM_NOT_FOUND");
      const link_token = `link-loopback-${visits.size}`;
      visits.set(link_token, { body, sessions: [], at: bank.clock.now });
      return [
        200,
        {
          link_token,
          hosted_link_url: `${service.origin.replace("127.0.0.1", service.pageHost)}/hosted/${link_token}`,
        },
      ];
    },
    "/link/token/get": ({ link_token }) => [200, { link_sessions: visits.get(link_token).sessions }],
    "/item/public_token/exchange": ({ public_token }) => {
      if (secondsSince(Number(public_token.split("-")[2])) > HALF_AN_HOUR) return refusal("INVALID_PUBLIC_TOKEN");
      items++;
      service.hasItem = true;
      return [200, { access_token: accessToken(), item_id: `item-${items}` }];
    },
    "/item/get": () => {
      const error = bank.revoked ? refusal("ITEM_LOGIN_REQUIRED")[1] : null;
      const status = { transactions: { last_successful_update: bank.clock.now.toISOString() } };
      return [
        200,
        { item: { institution_name: bank.name, consent_expiration_time: service.consentEnds, error }, status },
      ];
    },
    "/item/remove": () => {
      service.hasItem = false;
      return [200, { request_id: "r" }];
    },
  };

  const hosted = ({ url, path }) => {
    const choice = url.searchParams.get("choice");
    if (!choice) return consentPage(url);
    const { body, sessions, at } = visits.get(path.split("/")[2]);
    if (secondsSince(at) > (body.hosted_link.url_lifetime_seconds ?? HALF_AN_HOUR))
      return [410, "This link has expired"];
    if (choice === "agree") {
      for (const product of [...(body.products ?? []), ...(body.optional_products ?? [])]) service.billed.add(product);
      if (service.picksAccounts && (!body.access_token || body.update?.account_selection_enabled))
        shared = bank.accounts.map(({ key }) => key);
    }
    const error = choice === "fail" ? refusal("INSTITUTION_DOWN", "this institution is not responding")[1] : null;
    const added =
      choice === "agree" && !body.access_token
        ? [{ public_token: `public-loopback-${+bank.clock.now}`, institution: { name: bank.name } }]
        : [];
    sessions.push({
      finished_at: bank.clock.now.toISOString(),
      exit: choice === "agree" ? null : { error },
      results: { item_add_results: added },
    });
    if (choice === "agree") bank.revoked = false;
    const location = body.hosted_link.completion_redirect_uri;
    return location ? [302, "", { location }] : [200, "Done"];
  };

  const service = await listen((request) => {
    const { path, headers, body } = request;
    if (path.startsWith("/hosted/")) return hosted(request);
    if (headers["plaid-client-id"] !== KEYS.plaid_client_id || headers["plaid-secret"] !== KEYS.plaid_secret) {
      return refusal("INVALID_API_KEYS", `invalid client_id or secret: ${headers["plaid-secret"]}`);
    }
    const isForItem = path in withItem || path === "/item/get" || path === "/item/remove";
    if (isForItem && !(service.hasItem && body.access_token === accessToken())) return refusal("ITEM_NOT_FOUND");
    if (path in withItem) return bank.revoked ? refusal("ITEM_LOGIN_REQUIRED") : withItem[path](body);
    return routes[path](body);
  });

  return Object.assign(service, {
    provider: "plaid",
    pageSize: 5,
    pageHost: "127.0.0.1",
    mutations: 0,
    notReady: false,
    hasItem: false,
    billed: new Set(),
    /** Whether an Item has only the accounts that were picked on the page. */
    picksAccounts: false,
    consentEnds: null,
    settings: `plaid_base_url = "${service.origin}"`,
    keys: KEYS,
    secrets: () => [accessToken(), KEYS.plaid_secret],
    isLive: () => service.hasItem,
    request: () => ({}),
  });
}
