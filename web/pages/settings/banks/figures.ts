import { day } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";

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
    available != null && t("banks.available", { amount: money(available, currency) }),
    limit && t("banks.limit", { amount: money(limit, currency) }),
    aprPct != null && t("banks.apr", { rate: percent(aprPct, { decimals: 2 }) }),
    minimumPayment != null && t("banks.minimum", { amount: money(minimumPayment, currency) }),
    dueDate && t("banks.due", { date: day(dueDate, "short") }),
    t("banks.said_at", { when: synced }),
  ];
  return parts.filter(Boolean).join(" · ");
}
