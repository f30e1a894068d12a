import { onTestFinished } from "vitest";
import { answerIn, linkBank, reconsent, returnFromBank } from "../../../shared/ledger/banks/consent.ts";
import { storeKeys } from "../../../shared/ledger/banks/keys.ts";
import { describeLinks } from "../../../shared/ledger/banks/status.ts";
import { syncBanks } from "../../../shared/ledger/banks/sync.ts";
import { invoke } from "../../../shared/tools/invoke.ts";
import { newSession } from "../../../shared/tools/session.ts";
import { withView } from "../../../shared/view/household/load.ts";
import { household } from "../household.ts";
import { decimal, makeBank } from "./bank.ts";
import { enableBankingService } from "./enable-banking.ts";
import { plaidService } from "./plaid.ts";
import { simplefinService } from "./simplefin.ts";

export const SERVICES = { simplefin: simplefinService, plaid: plaidService, "enable-banking": enableBankingService };

const AT = { origin: "http://127.0.0.1:8790", inBrowser: true };

/** A bank with a checking account and a card, on 2026-12-25. */
export function smallBank(clock = { now: new Date("2026-12-25T15:00Z") }) {
  const bank = makeBank(clock);
  bank.open("main", { name: "Heron Checking", type: "checking", number: "FI2112345600000785", opening: 100_000 });
  bank.open("card", { name: "Kestrel Card", type: "credit", number: "4000123412349921" });
  bank.add(
    "main",
    "2026-11-02 2500.00 ACME PAYROLL",
    "2026-11-14 -61.37 CITY WATER",
    "2026-12-01 -1200.00 OAK PROPERTY RENT",
    "2026-12-15 -48.20 CORNER GROCER",
    "2026-12-18 -4.50 BEAN CAFE",
    "2026-12-18 -4.50 BEAN CAFE",
    "2026-12-21 -19.99 PAPER BOOKS",
    "2026-12-22 -75.00 HARBOUR HARDWARE",
  );
  bank.add(
    "card",
    "2026-12-10 -32.10 GREEN PHARMACY",
    "2026-12-19 8.00 GREEN PHARMACY REFUND",
    "?2026-12-24 -40.00 LUNA BISTRO",
  );
  return bank;
}

/** Agrees or refuses on a consent page, and gives the address to which it sends the user back. */
export async function visit(url, choice = "agree") {
  return (await fetch(`${url}?choice=${choice}`, { redirect: "manual" })).headers.get("location");
}

/** A home in this process, with its own clock and a loopback service in front of `bank`. Nothing is linked yet. */
export async function homeWithBank(provider, { bank = smallBank(), accounts = {}, settings = "", zone = "UTC" } = {}) {
  const service = await SERVICES[provider](bank);
  onTestFinished(service.close);
  const files = {
    "config.toml": `[banks]\n${service.settings}\n${settings}`,
    "memory/household.yaml": `country: US\ntimezone: ${zone}\n`,
  };
  const home = await household(accounts, { files, env: { COACH_TODAY: "" } });
  const services = withView({ ...home.services, now: () => bank.clock.now });
  await storeKeys(services, provider, service.keys);

  const agree = async ({ id, url }) => (url ? returnFromBank(services, answerIn(await visit(url))) : id);
  const tool =
    (audience) =>
    (name, args = {}) =>
      invoke(services, name, args, { audience, session: newSession() });
  return {
    ...home,
    services,
    bank,
    service,
    view: services.view,
    tool: tool("owner"),
    modelTool: tool("model"),
    begin: (request = service.request()) => linkBank(services, provider, request, AT),
    link: async () => agree(await linkBank(services, provider, service.request(), AT)),
    renew: async (id = 1) => agree(await reconsent(services, id, service.request(), AT)),
    async sync(attended = false) {
      const [outcome] = await syncBanks(services, { attended });
      return outcome && { ...outcome, message: outcome.message && String(outcome.message) };
    },
    status: async () => (await describeLinks(services, bank.today()))[0],
    wait(days) {
      bank.clock.now = new Date(+bank.clock.now + days * 86_400_000);
    },
    /** The ledger's rows, in the form of `linesOf`. */
    rows: async () =>
      (await services.view()).transactions.map((row) => lineOf(row, row.amountMinor, row.description)).sort(),
    row: async (words) => (await services.view()).transactions.find(({ description }) => description.includes(words)),
  };
}

/** What the bank holds, one line a row. */
export function linesOf(bank) {
  return bank.rows.map((row) => lineOf(row, row.cents, row.text)).sort();
}

function lineOf({ pending, date }, cents, text) {
  return `${pending ? "?" : ""}${date} ${decimal(cents)} ${text}`;
}
