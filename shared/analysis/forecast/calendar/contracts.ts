import { addDays, type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { CalendarEvent, EventKind, EventSource } from "./event.ts";

/** Renewals, the last days to give notice before them, and ends of commitments. */
export const contractEvents: EventSource = (view, scope, { from }) =>
  view.memory.contracts.flatMap((contract) => {
    const paying = recurringOf(view).filter((series) => series.contract?.id === contract.id);
    if (!belongsTo(view, scope, { holder: contract.holder, account: paying[0]?.account.name })) return [];
    const isStillPaid = paying.some(({ status }) => status !== "ended");
    return eventsOf(contract, isStillPaid ? nextRenewal(contract, from) : contract.renewal);
  });

function eventsOf(contract: Contract, renewal: IsoDate | null | undefined): CalendarEvent[] {
  const { id, provider, commitment_end, notice_period_days } = contract;
  const event = (kind: EventKind, date: IsoDate, key: string) => ({
    kind,
    key,
    date,
    name: provider ?? id,
    about: { contract: id },
  });
  const events: CalendarEvent[] = commitment_end ? [event("commitment_end", commitment_end, id)] : [];
  if (!renewal) return events;
  const [key, estimate] = [`${id} ${renewal.slice(0, 4)}`, renewal !== contract.renewal];
  events.push({ ...event("renewal", renewal, key), estimate });
  if (notice_period_days) {
    events.push({ ...event("notice_deadline", addDays(renewal, -notice_period_days), key), estimate });
  }
  return events;
}

// Insurance and yearly plans renew on their anniversary, and few people update the file each year.
function nextRenewal({ renewal, billing, kind }: Contract, from: IsoDate): IsoDate | null | undefined {
  if (!renewal || !(billing?.period === "yearly" || kind?.startsWith("insurance"))) return renewal;
  let next = renewal;
  while (next < from) next = monthsAfter(next, 12, Number(renewal.slice(8)));
  return next;
}
