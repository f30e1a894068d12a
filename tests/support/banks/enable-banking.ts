import { generateKeyPairSync, verify } from "node:crypto";
import { consentPage, decimal, listen } from "./bank.ts";

const APP_ID = "app-11111111-2222";
const DAY_MS = 86_400_000;
const refusal = (status, error, detail = null) => [status, { code: status, message: "Refused", error, detail }];
const TYPES = { checking: "CACC", credit: "CARD", savings: "SVGS" };

let pair;
/** The application's key pair, made once: it takes a while. */
export function keyPair() {
  pair ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
  return pair;
}

/**
 * Enable Banking's traps: unsigned amounts, ids that are new on each fetch or count positions, an empty page with a
 * key, parameters that must be repeated, uids that die with the consent, and four unattended reads a day.
 */
export async function enableBankingService(bank) {
  const visits = [];
  const reads = [];
  const live = new Set();
  let sessions = 0;
  let fetches = 0;
  const sessionId = () => `session-${sessions}-99cc00dd`;

  const isSigned = (authorization = "") => {
    const [header, claims, signature] = authorization.replace("Bearer ", "").split(".");
    if (!signature) return false;
    const [{ typ, alg, kid }, { iss, aud, iat, exp }] = [header, claims].map((part) =>
      JSON.parse(Buffer.from(part, "base64url")),
    );
    const now = bank.clock.now / 1000;
    const isRight =
      `${typ} ${alg} ${kid} ${iss} ${aud}` === `JWT RS256 ${APP_ID} enablebanking.com api.enablebanking.com`;
    const isCurrent = service.anyTime || (iat <= now && now < exp && exp - iat <= 86_400);
    return (
      isRight &&
      isCurrent &&
      verify("sha256", Buffer.from(`${header}.${claims}`), keyPair().publicKey, Buffer.from(signature, "base64url"))
    );
  };

  const rowOf = (account) => (row, position) => ({
    transaction_id: `fetch-${++fetches}`,
    entry_reference: row.pending ? null : String(100_000 + position),
    transaction_amount: { amount: decimal(Math.abs(row.cents)), currency: row.currency ?? account.currency },
    credit_debit_indicator: row.cents < 0 ? "DBIT" : "CRDT",
    status: row.status ?? (row.pending ? "PDNG" : "BOOK"),
    booking_date: row.pending ? null : row.date,
    transaction_date: row.purchased ?? row.date,
    remittance_information: [row.text],
  });

  const transactions = (account, query, headers) => {
    const from = query.get("date_from");
    const [place = "0", repeated, wasEmpty] = query.get("continuation_key")?.split("|") ?? [];
    const parameters = `${from} ${query.get("strategy")}`;
    if (repeated && repeated !== parameters) return refusal(422, "WRONG_REQUEST_PARAMETERS");
    const limit = new Date(bank.clock.now - service.historyDays * DAY_MS).toISOString().slice(0, 10);
    if (from < limit && (service.isStrict || query.get("strategy") !== "longest")) return refusal(...service.tooLong);
    if (!repeated && !headers["psu-ip-address"]) {
      reads.push({ account, at: bank.clock.now });
      if (reads.filter((read) => read.account === account && bank.clock.now - read.at < DAY_MS).length > 4)
        return refusal(429, "ASPSP_RATE_LIMIT_EXCEEDED");
    }
    if (!wasEmpty) return [200, { transactions: [], continuation_key: `0|${parameters}|empty` }];
    const rows = bank
      .rowsOf(account)
      .filter(({ date }) => date >= from && date >= limit)
      .reverse()
      .map(rowOf(account));
    const end = Number(place) + service.pageSize;
    const last = service.repeatsLastPage ? query.get("continuation_key") : null;
    return [
      200,
      {
        transactions: rows.slice(Number(place), end),
        continuation_key: end < rows.length ? `${end}|${parameters}|empty` : last,
      },
    ];
  };

  const ofAccount = ({ url, path, headers }) => {
    const [, , uid, what] = path.split("/");
    const account = bank.accounts.find(({ key }) => `${key}-${sessions}` === uid);
    if (bank.revoked || !account || !live.has(sessionId())) return refusal(401, "EXPIRED_SESSION");
    if (account.refuses?.[what]) return refusal(...account.refuses[what]);
    if (what === "transactions") return transactions(account, url.searchParams, headers);
    const balance = ([balance_type, cents, currency = account.currency]) => ({
      name: "",
      balance_type,
      balance_amount: { amount: decimal(cents), currency },
    });
    const usual = [
      ["ITAV", account.available ?? 999_900],
      ["ITBD", bank.balanceOf(account)],
    ];
    return [200, { balances: (account.balances ?? usual).map(balance) }];
  };

  const newSession = ({ code }) => {
    const visit = visits.find((each) => each.code === code);
    if (!visit) return refusal(422, "WRONG_AUTHORIZATION_CODE");
    visit.code = null;
    sessions++;
    live.add(sessionId());
    bank.revoked = false;
    const accounts = bank.accounts.map(
      ({ key, id = key, name, type, number, currency, saysCurrency = currency, limit }) => ({
        uid: `${key}-${sessions}`,
        identification_hash: `hash-${id}`,
        identification_hashes: [`hash-${id}`],
        account_id: type === "credit" ? { other: { identification: number } } : { iban: number },
        name: "Odile Quennell",
        product: name,
        cash_account_type: TYPES[type] ?? "OTHR",
        currency: saysCurrency,
        credit_limit: limit === undefined ? null : { amount: decimal(limit), currency },
      }),
    );
    // The bank grants less than was asked for.
    return [
      200,
      {
        session_id: sessionId(),
        accounts,
        access: { valid_until: new Date(+bank.clock.now + 150 * DAY_MS).toISOString() },
      },
    ];
  };

  const consent = ({ url, path }) => {
    const choice = url.searchParams.get("choice");
    if (!choice) return consentPage(url);
    const { redirect_url, state, code } = visits[path.split("/")[2]];
    const answer =
      choice === "agree" ? { state, code } : { state, error: "access_denied", error_description: "Cancelled by user" };
    return [302, "", { location: `${redirect_url}?${new URLSearchParams(answer)}` }];
  };

  const service = await listen((request) => {
    const { method, path, headers, body } = request;
    if (path.startsWith("/consent/")) return consent(request);
    if (!isSigned(headers.authorization)) return refusal(401, "UNAUTHORIZED_ACCESS");
    if (path.startsWith("/accounts/")) return ofAccount(request);
    if (path === "/sessions") return newSession(body);
    if (method === "DELETE")
      return live.delete(path.split("/")[2]) ? [200, { message: "OK" }] : refusal(404, "SESSION_DOES_NOT_EXIST");
    if (path === "/aspsps") {
      const aspsps = [bank.name, "Thistle Bank"].map((name) => ({
        name,
        maximum_consent_validity: 180 * 86_400,
        required_psu_headers: service.presence,
      }));
      return [200, { aspsps }];
    }
    if (!service.anyTime && Date.parse(body.access.valid_until) - bank.clock.now > 180 * DAY_MS)
      return refusal(422, "WRONG_REQUEST_PARAMETERS");
    visits.push({ ...body, code: `code-${visits.length}-abcdef` });
    return [200, { url: `${service.origin.replace("127.0.0.1", service.pageHost)}/consent/${visits.length - 1}` }];
  });

  return Object.assign(service, {
    provider: "enable-banking",
    pageSize: 6,
    pageHost: "127.0.0.1",
    historyDays: 400,
    presence: ["Psu-Ip-Address"],
    /** For a product that runs on the real clock. */
    anyTime: false,
    isStrict: false,
    tooLong: [422, "WRONG_TRANSACTIONS_PERIOD"],
    repeatsLastPage: false,
    settings: `enable_banking_base_url = "${service.origin}"`,
    keys: {
      enable_banking_app_id: APP_ID,
      enable_banking_key: keyPair().privateKey.export({ type: "pkcs8", format: "pem" }),
    },
    secrets: () => [sessionId()],
    isLive: () => live.size > 0,
    liveSessions: () => live.size,
    request: () => ({ bank: bank.name.toLowerCase(), country: "FI" }),
  });
}
