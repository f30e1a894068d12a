import { day } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";

interface Figures {
  currency: string;
  available?: number | null;
  limit?: number | null;
  aprPct?: number | null;
  minimumPayment?: number | null;
  dueDate?: string | null;
}

/** What a bank link says of an account beside its balance, as one line. `synced` is when it said so. */
export function bankFigures(
  { currency, available, limit, aprPct, minimumPayment, dueDate }: Figures,
  synced: string,
): string {
  const parts = [
    available != null && `${money(available, currency)} available`,
    limit && `Limit ${money(limit, currency)}`,
    aprPct != null && `APR ${percent(aprPct, { decimals: 2 })}`,
    minimumPayment != null && `Minimum ${money(minimumPayment, currency)}`,
    dueDate && `Due ${day(dueDate, "short")}`,
    `Synced ${synced}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
