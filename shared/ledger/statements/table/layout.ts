import { type Column, most } from "./columns.ts";
import { CARD_LAYOUT, type DateRole, dateRole, numberRole } from "./header-words.ts";
import { type MoneyColumns, moneyColumnsOf } from "./money-columns.ts";
import { statusOf } from "./row-words.ts";
import { CARD_NUMBER, type TextRole, textRole } from "./text-roles.ts";
import { type TradeColumns, tradeColumnsOf } from "./trades.ts";
import { type WalletColumns, walletColumnsOf } from "./wallets.ts";

/** What each column of a table is for. */
export interface Layout {
  columns: Column[];
  date: Column;
  otherDate?: Column;
  money: MoneyColumns;
  status?: Column;
  /** Joined, they are the description. */
  texts: Column[];
  /** Who is paid, and who pays. They are one column in most files. */
  payee?: Column;
  payer?: Column;
  type?: Column;
  category?: Column;
  mcc?: Column;
  reference?: Column;
  account?: Column;
  accountName?: Column;
  otherAccount?: Column;
  /** Who spent: a card member's name, else a card's number. */
  spenders: Column[];
  trades?: TradeColumns;
  wallet?: WalletColumns;
  isCard: boolean;
}

const DATE_PREFERENCE: DateRole[] = ["booking", "plain", "purchase", "value"];
const IBAN = /^[A-Z]{2}\d\d[A-Z\d ]{11,38}$/;
const MASKED_CARD = /^'?[\d -]{0,8}[*Xx•][*Xx• -]{3,16}\d{4}$/;
const MOST_ACCOUNTS = 30;

/** The roles of a table's columns, by their headers and else by their values. Null without dates or amounts. */
export function layoutOf(columns: Column[]): Layout | null {
  const [date, otherDate] = dateColumns(columns);
  const money = moneyColumnsOf(columns);
  if (!date || !money) return null;
  const trades = tradeColumnsOf(columns);
  const wallet = walletColumnsOf(columns);
  const rest = columns.filter(
    (column) => column.kind !== "date" && ![...money.all, wallet?.source, wallet?.destination].includes(column),
  );
  const named = (role: TextRole) => rest.filter(({ label }) => textRole(label) === role);
  const status = rest.find(isStatusColumn) ?? named("status").find(({ label }) => label.includes("pending"));
  const parties = partyColumns(named);
  const categories = named("category");
  // With no header, a column of words such as "Deposit" and "Check" may be all the description there is.
  const taken = [
    status,
    ...money.currencies,
    rest.some((column) => column !== money.direction && column.kind === "text") && money.direction,
  ];
  const free = rest.filter((column) => !taken.includes(column));
  return {
    columns,
    date,
    otherDate,
    money: { ...money, isRounded: !!trades },
    status,
    ...parties,
    ...textColumns(free, parties),
    category: categories.findLast(({ fill }) => fill > 0.5) ?? categories[0],
    mcc: named("mcc")[0],
    reference: named("reference")[0],
    ...accountColumns(rest, named, parties.payee),
    spenders: [...named("cardholder"), ...rest.filter(holdsCardNumbers)],
    trades,
    wallet,
    isCard: columns.some(({ label }) => CARD_LAYOUT.test(label)) && !money.plans.some((plan) => plan.balance),
  };
}

type Named = (role: TextRole) => Column[];
type Parties = Pick<Layout, "payee" | "payer">;

function dateColumns(columns: Column[]): Column[] {
  const dates = columns.filter(({ kind, label }) => kind === "date" && dateRole(label) !== "unrelated");
  const fullest = Math.max(...dates.map(({ fill }) => fill));
  const rank = ({ label, fill }: Column) => DATE_PREFERENCE.indexOf(dateRole(label)) + (fill * 3 < fullest ? 9 : 0);
  return dates.sort((a, b) => rank(a) - rank(b));
}

function isStatusColumn({ label, values }: Column): boolean {
  const role = textRole(label);
  return role === "status" ? values.some(statusOf) : !role && most(values, statusOf);
}

function holdsCardNumbers({ label, values }: Column): boolean {
  if (CARD_NUMBER.test(label)) return most(values, (value) => /\d{4}/.test(value));
  return !textRole(label) && most(values, (value) => MASKED_CARD.test(value));
}

function partyColumns(named: Named): Parties {
  const party = named("counterparty").findLast(holdsNames);
  const payees = named("payee").filter(holdsNames);
  const payee = payees.find(({ label }) => label.includes("merchant")) ?? payees[0];
  const payer = named("payer").find(holdsNames);
  const only = party ?? (payee && payer ? undefined : (named("name")[0] ?? payee ?? payer));
  return { payee: only ?? payee, payer: only ?? payer };
}

// The choice rests on the headers where there are any, so that two exports of one account describe a row alike.
function textColumns(columns: Column[], { payee, payer }: Parties): Pick<Layout, "texts" | "type"> {
  const has = (label: string) => columns.some((column) => column.label === label);
  let described = columns.filter(({ label }) => textRole(label) === "description" && !has(`${label} 1`));
  // Next to a column for the purpose, "Buchungstext" only names the kind of operation.
  const kind = described.length > 1 ? described.find(({ label }) => label === "buchungstext") : undefined;
  const references = described.filter(({ label, values }) => /reference/.test(label) && most(values, isCode));
  const sides = described.length > 1 ? described.filter(({ values }) => most(values, isSideWord)) : [];
  described = described.filter((column) => ![kind, ...references, ...sides].includes(column));
  const type = kind ?? columns.find(({ label, kind }) => textRole(label) === "type" && kind === "text");
  const texts = [...new Set([payee, payer, ...described])].filter((column) => column !== undefined);
  // Under headers in an unknown language, a column of notes that the user added is not the whole description.
  if (texts.some(({ kind, label }) => kind !== "empty" && !/^(?:notes?|comments?)$/.test(label)))
    return { texts, type };
  const unnamed = columns.filter(({ label, kind }) => kind === "text" && !textRole(label) && !numberRole(label));
  const worded = unnamed.filter(({ values }) => !most(values, isCode));
  const notes = texts.filter(({ kind }) => kind !== "empty");
  return { texts: [...(worded.length + notes.length > 0 ? worded : unnamed), ...notes], type };
}

const isSideWord = (value: string) => /^(?:debit|credit|check)$/i.test(value);

const holdsNames = ({ values }: Column) => !most(values, (value) => IBAN.test(value) || !/\p{L}/u.test(value));

const isCode = (value: string) =>
  IBAN.test(value) || !/\p{L}{2}/u.test(value) || /^(?:Ref\w*: )?\S*\d{6}\S*$/.test(value);

function accountColumns(columns: Column[], named: Named, payee: Column | undefined) {
  // After the other party's name, a bare "IBAN" is theirs.
  const theirs = named("account").filter((column) => payee && column.index > payee.index && !isNameList(column));
  const ibans = columns.filter(
    ({ label, index, values }) => !textRole(label) && index === 0 && most(values, (v) => IBAN.test(v)),
  );
  const mine = [...named("ownAccount"), ...named("account"), ...ibans].filter(
    (column) => !theirs.includes(column) && !/\bcart[ae]|card/.test(column.label) && canBeOwn(column),
  );
  // A card's extra holders have numbers of their own, on the one account.
  const isCardSuffix = ({ values }: Column) =>
    named("cardholder").length > 0 || most(values, (value) => value.startsWith("-"));
  const numbers = mine.filter((column) => !isNameList(column) && !isCardSuffix(column));
  const others = [...named("otherAccount"), ...named("counterparty").filter((column) => !holdsNames(column))];
  return {
    account: numbers[0],
    accountName: named("accountName").find(canBeOwn) ?? mine.find(isNameList),
    otherAccount: others.length === 1 ? others[0] : theirs.at(-1),
  };
}

const isNameList = ({ values }: Column) => most(values, (value) => !/\d{4}/.test(value) || /\p{Ll}{3}/u.test(value));

function canBeOwn({ values, fill }: Column): boolean {
  const distinct = new Set(values).size;
  return fill > 0.7 && distinct <= MOST_ACCOUNTS && (distinct === 1 || distinct < values.length);
}
