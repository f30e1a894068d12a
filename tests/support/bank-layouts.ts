// Exports in the manner of some banks, written from memory, for the rows of `account-lives.ts`.

const point = (minor) => (minor / 100).toFixed(2);
const comma = (minor) => point(minor).replace(".", ",");
const out = (write, { amount }) => (amount < 0 ? write(-amount) : "");
const into = (write, { amount }) => (amount > 0 ? write(amount) : "");
const mdy = ({ date }) => `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)}`;
const dmy = ({ date }, mark = "/") => date.split("-").reverse().join(mark);
const iban = ({ type }) => (type === "purchase" || type === "cash" ? "" : "DE02120300000000202051");
const cardType = ({ amount }, purchase) => (amount < 0 ? purchase : "Payment");
const reference = ({ balance }) => `2469216${Math.abs(balance)}`;

const layout = (header, line) => (rows) => [header, ...rows.map(line)].filter(Boolean).join("\n");

/** Layouts that a bank uses for checking and savings alike. */
export const BANK_LAYOUTS = {
  bare: layout("Date,Description,Amount", (r) => `${r.date},${r.text},${point(r.amount)}`),
  wellsFargo: layout("", (r) => `"${mdy(r)}","${point(r.amount)}","*","","${r.text}"`),
  bankOfAmerica: layout(
    "Date,Description,Amount,Running Bal.",
    (r) => `${mdy(r)},${r.text},${point(r.amount)},${point(r.balance)}`,
  ),
  ally: layout(
    "Date, Time, Amount, Type, Description",
    (r) => `${r.date},01:14:09,${point(r.amount)},${r.amount < 0 ? "Withdrawal" : "Deposit"},${r.text}`,
  ),
  monzo: layout(
    "Transaction ID,Date,Time,Name,Emoji,Category,Amount,Currency,Notes and #tags,Address,Description",
    (r) => `tx_${reference(r)},${dmy(r)},09:12:44,${r.text},,General,${point(r.amount)},GBP,,,${r.text}`,
  ),
  starling: layout(
    "Date,Counter Party,Reference,Type,Amount (GBP),Balance (GBP),Spending Category,Notes",
    (r) => `${dmy(r)},${r.text},${r.text},OTHER,${point(r.amount)},${point(r.balance)},GENERAL,`,
  ),
  creditAgricole: layout(
    "Date;Libellé;Débit euros;Crédit euros",
    (r) => `${dmy(r)};${r.text};${out(comma, r)};${into(comma, r)}`,
  ),
  societeGenerale: layout(
    "Date de l'opération;Libellé;Détail de l'écriture;Montant de l'opération;Devise",
    (r) => `${dmy(r)};${r.text};${r.text};${comma(r.amount)};EUR`,
  ),
  n26: layout(
    "Booking Date,Value Date,Partner Name,Partner Iban,Type,Payment Reference,Amount (EUR)",
    (r) => `${r.date},${r.date},${r.text},${iban(r)},Presentment,,${point(r.amount)}`,
  ),
  comdirect: layout(
    "Buchungstag;Wertstellung (Valuta);Buchungstext;Umsatz in EUR",
    (r) => `${dmy(r, ".")};${dmy(r, ".")};${r.text};${comma(r.amount)}`,
  ),
  fineco: layout(
    "Data_Operazione;Data_Valuta;Entrate;Uscite;Descrizione",
    (r) => `${dmy(r)};${dmy(r)};${into(comma, r)};${r.amount < 0 ? comma(r.amount) : ""};${r.text}`,
  ),
};

export const CARD_LAYOUTS = {
  bare: BANK_LAYOUTS.bare,
  wellsFargo: BANK_LAYOUTS.wellsFargo,
  amexShort: layout("Date,Description,Amount", (r) => `${mdy(r)},${r.text},${point(-r.amount)}`),
  amex: layout(
    "Date,Description,Card Member,Account #,Amount",
    (r) => `${mdy(r)},${r.text},ADA ROWAN,-41006,${point(-r.amount)}`,
  ),
  chase: layout(
    "Transaction Date,Post Date,Description,Category,Type,Amount,Memo",
    (r) => `${mdy(r)},${mdy(r)},${r.text},Shopping,${cardType(r, "Sale")},${point(r.amount)},`,
  ),
  bankOfAmerica: layout(
    "Posted Date,Reference Number,Payee,Address,Amount",
    (r) => `${mdy(r)},${reference(r)},${r.text},DAYTON OH,${point(r.amount)}`,
  ),
  apple: layout(
    "Transaction Date,Clearing Date,Description,Merchant,Category,Type,Amount (USD),Purchased By",
    (r) => `${mdy(r)},${mdy(r)},${r.text},${r.text},Other,${cardType(r, "Purchase")},${point(-r.amount)},Ada Rowan`,
  ),
  usBank: layout(
    "Date,Transaction,Name,Memo,Amount",
    (r) => `${r.date},${r.amount < 0 ? "DEBIT" : "CREDIT"},${r.text},${reference(r)}; 05411; ; ; ;,${point(r.amount)}`,
  ),
  barclaycard: layout(
    "",
    (r) => `${dmy(r)},${r.text},Visa,MS A ROWAN,Shopping,${r.amount > 0 ? point(-r.amount) : ""},${out(point, r)}`,
  ),
  natWest: layout(
    "Date,Type,Description,Value,Balance,Account Name,Account Number",
    (r) => `${dmy(r)},${cardType(r, "Purchase")},${r.text},${point(-r.amount)},,A ROWAN,543484******7731`,
  ),
  withBalance: layout(
    "Date,Description,Amount,Balance",
    (r) => `${r.date},${r.text},${point(-r.amount)},${point(-r.balance)}`,
  ),
  td: layout("", (r) => `${mdy(r)},${r.text},${out(point, r)},${into(point, r)},${point(-r.balance)}`),
};

export const LOAN_LAYOUTS = {
  owedNegative: BANK_LAYOUTS.bankOfAmerica,
  owedPositive: layout(
    "Date,Description,Amount,Balance",
    (r) => `${r.date},${r.text},${point(r.amount)},${point(-r.balance)}`,
  ),
  paidNegative: CARD_LAYOUTS.withBalance,
};

/** The order of day and month, for the files in which it is open. */
export function dateOrderOf(write) {
  const text = write([{ date: "2026-03-14", amount: -100, text: "A", balance: 100 }]);
  if (text.includes("03/14")) return "mdy";
  return text.includes("2026-03") ? "ymd" : "dmy";
}
