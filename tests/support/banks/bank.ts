import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** What a bank truly holds, whichever service reports it. It shares no code with the product. */
export function makeBank(clock, name = "Larkspur Mutual") {
  const bank = { name, clock, accounts: [], rows: [], log: [], revoked: false, rowCount: 0 };
  const note = (type, row) => bank.log.push({ type, row: { ...row } });
  const newId = () => `txn-${String(++bank.rowCount).padStart(6, "0")}`;

  bank.today = () => clock.now.toISOString().slice(0, 10);
  bank.open = (key, details) => bank.accounts.push({ key, currency: "USD", opening: 0, ...details });
  bank.rowsOf = ({ key }) =>
    bank.rows.filter((row) => row.account === key).sort((a, b) => a.date.localeCompare(b.date));
  bank.balanceOf = (account) =>
    bank.rowsOf(account).reduce((sum, row) => sum + (row.pending ? 0 : row.cents), account.opening);
  bank.find = (wanted) => bank.rows.find((row) => row === wanted || row.text.includes(wanted));

  /** Adds lines such as "2026-03-04 -80.00 GROCER". A "?" before the date marks a pending row. */
  bank.add = (account, ...lines) => {
    for (const line of lines) {
      const [, pending, date, amount, words] = /^(\??)(\S+) (\S+) (.*)$/.exec(line);
      const row = {
        id: newId(),
        account,
        date,
        cents: Math.round(amount * 100),
        text: words,
        pending: pending === "?",
      };
      bank.rows.push(row);
      note("added", row);
    }
  };
  bank.change = (words, change) => note("modified", Object.assign(bank.find(words), change));
  bank.remove = (words) => note("removed", ...bank.rows.splice(bank.rows.indexOf(bank.find(words)), 1));

  /** Books a pending row under a new id. With `lingers`, the pending one stays listed beside it. */
  bank.post = (words, change, { lingers = false } = {}) => {
    const pending = bank.find(words);
    const posted = { ...pending, id: newId(), pending: false, was: pending.id, purchased: pending.date, ...change };
    if (!lingers) bank.remove(words);
    bank.rows.push(posted);
    note("added", posted);
  };
  return bank;
}

export const decimal = (cents) => (cents / 100).toFixed(2);

/** The ways in which a request can fail, whatever the service. */
export const FAULTS = {
  "no answer": (response) => response.destroy(),
  "an error page": (response) => response.writeHead(502).end("<html>Bad gateway</html>"),
  "half an answer": (response, body) => response.writeHead(200).end(body.slice(0, body.length / 2)),
};

/** Serves `handle` on loopback. It gives `[status, body, headers]`; `failAt(n, fault)` spoils the nth request from now. */
export async function listen(handle) {
  const requests = [];
  let planned = null;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const url = new URL(request.url, service.origin);
    const seen = {
      method: request.method,
      url,
      path: url.pathname,
      headers: request.headers,
      body: body ? JSON.parse(body) : {},
    };
    requests.push(seen);
    const [status, answer = "", headers = {}] = (await service.intercept?.(seen)) ?? handle(seen);
    const sent = typeof answer === "string" ? answer : JSON.stringify(answer);
    if (planned?.at === requests.length) return FAULTS[planned.fault](response, sent);
    response.writeHead(status, { connection: "close", ...headers }).end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    intercept: null,
    failAt(nth, fault) {
      planned = { at: requests.length + nth, fault };
    },
    heal() {
      planned = null;
    },
    close: () => server.close().closeAllConnections(),
  };
  return service;
}

/** A bank's consent page, with a link that agrees and one that refuses. */
export function consentPage(url) {
  const links = ["agree", "refuse"].map((choice) => `<a href="${url.pathname}?choice=${choice}">${choice}</a>`);
  return [
    200,
    `<!doctype html><title>Consent</title><link rel="icon" href="data:,">${links.join(" ")}`,
    { "content-type": "text/html" },
  ];
}
