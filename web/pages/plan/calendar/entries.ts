import { ArrowLeftRight, Bell, CreditCard, Landmark, type LucideIcon, Receipt, Repeat, Wallet } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import type { RecordNamer } from "../../../api/household.ts";
import { transactionsLink } from "../../../api/links.ts";
import { label } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";

type Event = ToolResult<"calendar">["events"][number];
type Paid = NonNullable<ToolResult<"calendar">["paid"]>[number];

/** One thing on one day of the calendar. */
export interface Entry {
  key: string;
  date: string;
  name: string;
  /** Its kind, in words. */
  what: string;
  look: Look;
  to?: string;
  account?: string;
  amount?: number;
  currency?: string;
  estimate?: boolean;
  state?: "paid" | "received" | "pending" | "overdue";
}

type Look = { name: string; icon: LucideIcon; color: string };

export const LOOKS = {
  income: { name: t("spending.income"), icon: Wallet, color: "var(--green)" },
  bill: { name: t("subscriptions.kind.bill"), icon: Receipt, color: "var(--blue)" },
  subscription: { name: t("subscriptions.kind.subscription"), icon: Repeat, color: "var(--violet)" },
  instalment: { name: t("wealth.loan.instalment"), icon: Landmark, color: "var(--red)" },
  card_payment: { name: t("subscriptions.kind.card_payment"), icon: CreditCard, color: "var(--teal)" },
  transfer: { name: t("subscriptions.kind.transfer"), icon: ArrowLeftRight, color: "var(--grey)" },
  reminder: { name: t("plan.calendar.reminder"), icon: Bell, color: "var(--gold)" },
} satisfies Record<string, Look>;

const LOOK_OF: Record<string, Look> = {
  ...LOOKS,
  loan: LOOKS.instalment,
  salary: LOOKS.income,
  other_income: LOOKS.income,
};

/** The entry for an event that is still to come. */
export function entryOfEvent(event: Event, recordName: RecordNamer): Entry {
  const { uid: key, kind, what } = event;
  return {
    ...event,
    key,
    name: nameOf(event, recordName),
    what: event.billed_to_card ? t("plan.calendar.on_card", { what }) : what,
    look: LOOK_OF[kind] ?? LOOKS.reminder,
    to: linkOf(event),
    state: event.overdue ? "overdue" : undefined,
  };
}

// The tool names a record by its id when it has no lender, provider or title.
function nameOf({ name, liability, asset, contract, goal }: Event, recordName: RecordNamer): string {
  if (name === liability) return recordName("liabilities", name);
  if (name === asset) return recordName("assets", name);
  return name === contract || name === goal ? label(name) : name;
}

/** The entry for a recurring payment that was made. */
export function entryOfPaid({ id, kind, pending, ...payment }: Paid): Entry {
  const look = LOOK_OF[kind] ?? LOOKS.bill;
  const state = pending ? "pending" : payment.amount > 0 ? "received" : "paid";
  return { ...payment, key: String(id), what: look.name, look, to: transactionsLink({ ids: [id] }), state };
}

function linkOf({ kind, goal, liability, asset, contract, series }: Event): string | undefined {
  if (goal) return "/plan/goals";
  if (liability) return `/wealth/loans/${liability}`;
  if (asset) return kind === "stale_asset" ? `/household/records/assets?item=${asset}` : "/wealth/rental";
  if (kind === "decision_check") return "/subscriptions/savings";
  if (contract) return `/subscriptions/of/${contract}`;
  return series && `/subscriptions/recurring?item=${series}`;
}
