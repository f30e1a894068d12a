import { decimal, listen } from "./bank.ts";

const DAY = 86_400;
const secondsOf = (date) => Date.parse(date) / 1000;

/**
 * SimpleFIN's traps: a token that works once, a password inside the address, ids that are unique per account only
 * and change on posting, `posted: 0`, pending rows in every window, errors inside a 200, and 24 requests a day.
 */
export async function simplefinService(bank) {
  const unclaimed = new Set();
  const calls = [];
  let tokens = 0;
  const password = () => `pass-${tokens}-0f9e8d7c6b5a`;

  const rowOf = (row) => ({
    id: row.id,
    posted: row.pending ? 0 : secondsOf(row.date),
    transacted_at: secondsOf(row.purchased ?? row.date),
    amount: decimal(row.cents),
    description: row.text,
    mcc: row.mcc ?? null,
    ...(row.pending && { pending: true }),
  });

  const accounts = ({ url: { searchParams: query }, headers }) => {
    if (bank.revoked || headers.authorization !== `Basic ${btoa(`user:${password()}`)}`) return [403, "Forbidden"];
    calls.push(bank.clock.now.getTime());
    if (calls.filter((at) => bank.clock.now - at < DAY * 1000).length > 24) bank.revoked = true;
    const [start, end] = ["start-date", "end-date"].map((name) => Number(query.get(name)));
    const warnings = end - start <= 45 * DAY ? [] : [{ code: "gen.api", msg: "The window is too long." }];
    const errlist = [...service.errors, ...warnings];
    const isShown = (row) =>
      row.pending ? query.get("pending") === "1" : secondsOf(row.date) >= start && secondsOf(row.date) < end;
    const sfin_url = `${service.origin}/simplefin`;
    const orgOf = ({ org = bank.name }) => ({ name: org, domain: "bank.example", "sfin-url": sfin_url });
    const list = bank.accounts.map((account) => ({
      id: account.id ?? account.key,
      ...(service.version === 2 ? { conn_id: "CON-1" } : { org: orgOf(account) }),
      name: `${account.name} (${account.number.slice(-4)})`,
      currency: account.currency,
      balance: decimal(bank.balanceOf(account)),
      ...(account.available !== undefined && { "available-balance": decimal(account.available) }),
      "balance-date": account.heardOn ? secondsOf(account.heardOn) : Math.floor(bank.clock.now / 1000),
      transactions: service.errors.some((error) => error.account_id === account.key)
        ? []
        : bank.rowsOf(account).filter(isShown).map(rowOf).reverse(),
    }));
    // The list of rows is optional.
    if (service.omitsRows?.(start, end)) for (const account of list) delete account.transactions;
    const connections = [
      { conn_id: "CON-1", name: `${bank.name} login`, org_id: "ORG-1", org_name: bank.name, sfin_url },
    ];
    const rest = service.version === 2 ? { errlist, connections } : { errors: errlist.map(({ msg }) => msg) };
    return [200, { ...rest, accounts: list }];
  };

  const service = await listen((request) => {
    if (request.path === "/simplefin/accounts") return accounts(request);
    if (request.method !== "POST" || !unclaimed.delete(request.path)) return [403, "Forbidden"];
    bank.revoked = false;
    return [200, `${service.origin.replace("//", `//user:${password()}@`)}/simplefin`];
  });

  return Object.assign(service, {
    provider: "simplefin",
    version: 2,
    errors: [],
    omitsRows: null,
    settings: "",
    keys: {},
    secrets: () => [password()],
    /** What the user gives when linking. */
    request() {
      const path = `/claim/${++tokens}`;
      unclaimed.add(path);
      return { token: btoa(service.origin + path) };
    },
  });
}
