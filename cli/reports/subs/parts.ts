import { formatMajor } from "../../../shared/base/money/amount.ts";
import { plural, shorten } from "../../../shared/base/text/words.ts";
import type { ToolResult } from "../../../shared/tools/registry.ts";
import { print, remark } from "../../output.ts";
import { spaced } from "../wording.ts";

type Offer = ToolResult<"subscriptions_inventory">["subscriptions"][number]["alternatives"][number];
type Decision = ToolResult<"savings_tracker">["decisions"][number];

/** A name for a table's cell. */
export const nameCell = ({ name }: { name: string }) => shorten(name, 24);

export function printTotals(totals: ToolResult<"subscription_audit">["totals"]): void {
  for (const { count, monthly, yearly, currency } of totals)
    print(`\n${count} active: ${formatMajor(monthly, currency)} a month, ${formatMajor(yearly, currency)} a year.`);
}

export function printNextSteps(steps: string[]): void {
  for (const step of steps) remark(`Next: ${step}`);
}

/** When a saving has paid for the switch, as a sentence. */
export function breakEven(months: number | null): string {
  if (months === null) return "It is no cheaper.";
  return months === 0 ? "It saves from the first month." : `It breaks even after ${plural(months, "month")}.`;
}

export function printOffer(offer: Offer): void {
  const { id, provider, offer_name, net_saving, currency } = offer;
  const money = (major: number) => formatMajor(Math.abs(major), currency);
  print(`Offer ${id}: ${provider}, ${offer_name}, ${money(offer.monthly_price)} a month`);
  if (net_saving !== null) {
    const effect = net_saving < 0 ? `${money(net_saving)} more` : `${money(net_saving)} saved`;
    const costs = offer.switching_costs > 0 ? `, after ${money(offer.switching_costs)} to switch` : "";
    print(`  About ${effect} over 12 months${costs}. ${breakEven(offer.break_even_months)}`);
  }
  const author = offer.source === "user" ? "" : " by a model";
  print(`  Read${author} on ${offer.retrieved_at}${offer.stale ? " (over 30 days ago)" : ""} at ${offer.source_url}`);
  if (offer.note) print(`  Note: ${offer.note}`);
}

export function printDecision(line: Decision): void {
  const { id, name, decision, status, check_on, charged_since, months_saved, currency } = line;
  const money = (major: number) => formatMajor(Math.abs(major), currency);
  const prices = `${money(line.before_monthly)} → ${money(line.after_monthly)} a month`;
  print(`Decision ${id}: ${name ?? "A subscription that is gone"}, ${decision} on ${line.effective_date}, ${prices}`);
  const debits = line.evidence.map(({ date, amount }) => `${money(amount)} on ${date}`).join(", ");
  const lines = [
    status === "proposed"
      ? `Proposed${line.source === "user" ? "" : " by a model"}, and in no total: coach subs confirm ${id}, or reject ${id}`
      : `[${spaced(status)}] ${line.explanation}`,
    line.suspicious && "The model had read text that looked like instructions. Check every figure.",
    line.superseded && "A later decision took its place.",
    debits &&
      `Debited: ${debits}${charged_since && line.evidence.length > 1 ? ` (${money(charged_since)} in all)` : ""}.`,
    check_on && `It takes statements up to ${check_on}.`,
    months_saved > 0 &&
      `Saved so far: ${formatMajor(line.realised_saving, currency)} in ${plural(months_saved, "month")}.`,
    line.note && `Note: ${line.note}`,
  ];
  for (const text of lines) if (text) print(`  ${text}`);
}
