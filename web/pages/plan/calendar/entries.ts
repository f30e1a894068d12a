import { ArrowLeftRight, Bell, CreditCard, Landmark, type LucideIcon, Receipt, Repeat, Wallet } from "lucide-react";
import type { ActionResult, ToolResult } from "../../../../functions/api-types.ts";
import type { RecordNamer } from "../../../api/household.ts";
import { transactionsLink } from "../../../api/links.ts";
import { label } from "../../../format/labels.ts";

type Event = ToolResult<"calendar">["events"][number];
type Paid = ActionResult<"read_paid_bills">["paid"][number];

/** One thing on one day of the calendar. */
export interface Entry {
  key: string;
  date: string;
  name: string;
  /** What kind of thing it is, such as "Bill" or "Last day to give notice". */
  what: string;
  look: Look;
  to?: string;
  account?: string;
  amount?: number;
  currency?: string;
  estimate?: boolean;
  state?: "Paid" | "Received" | "Pending" | "Overdue";
}

export interface Look {
  name: string;
  icon: LucideIcon;
  color: string;
}

export const LOOKS = {
  income: { name: "Income", icon: Wallet, color: "var(--green)" },
  bill: { name: "Bill", icon: Receipt, color: "var(--blue)" },
  subscription: { name: "Subscription", icon: Repeat, color: "var(--violet)" },
  instalment: { name: "Instalment", icon: Landmark, color: "var(--red)" },
  card_payment: { name: "Card payment", icon: CreditCard, color: "var(--teal)" },
  transfer: { name: "Transfer", icon: ArrowLeftRight, color: "var(--grey)" },
  reminder: { name: "Date to note", icon: Bell, color: "var(--gold)" },
} satisfies Record<string, Look>;

const LOOK_OF: Record<string, Look> = {
  ...LOOKS,
  loan: LOOKS.instalment,
  salary: LOOKS.income,
  other_income: LOOKS.income,
};

/** What is still to come. */
export function entryOfEvent(event: Event, recordName: RecordNamer): Entry {
  const { uid, date, kind, title, account, amount, currency, estimate, overdue } = event;
  const [what = "", ...rest] = title.split(": ");
  const name = nameIn(event, rest.join(": "), recordName);
  const shown = { name, what: event.billed_to_card ? `${what}, on the card` : what };
  const look = LOOK_OF[kind] ?? LOOKS.reminder;
  return {
    key: uid,
    date,
    ...shown,
    look,
    to: linkOf(event),
    account,
    amount,
    currency,
    estimate,
    state: overdue ? "Overdue" : undefined,
  };
}

// A title calls a record by its id.
function nameIn({ liability, asset, contract, goal }: Event, words: string, recordName: RecordNamer): string {
  if (words === liability) return recordName("liabilities", words);
  if (words === asset) return recordName("assets", words);
  return words === contract || words === goal ? label(words) : words;
}

/** A recurring payment that the bank has shown. */
export function entryOfPaid({ id, kind, pending, ...payment }: Paid): Entry {
  const look = LOOK_OF[kind] ?? LOOKS.bill;
  const done = payment.amount > 0 ? "Received" : "Paid";
  return {
    ...payment,
    key: String(id),
    what: look.name,
    look,
    to: transactionsLink({ ids: [id] }),
    state: pending ? "Pending" : done,
  };
}

function linkOf({ kind, goal, liability, asset, contract, series }: Event): string | undefined {
  if (goal) return "/plan/goals";
  if (liability) return `/wealth/loans/${liability}`;
  if (asset) return kind === "stale_asset" ? `/household/records/assets?item=${asset}` : "/wealth/rental";
  if (kind === "decision_check") return "/subscriptions/savings";
  if (contract) return `/subscriptions/of/${contract}`;
  return series && `/subscriptions/recurring?item=${series}`;
}
