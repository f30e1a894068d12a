import type { ReactNode } from "react";
import type { TransactionFilters } from "../../api/links.ts";
import { t } from "../../messages/text.ts";
import { Segmented } from "../../ui/fields.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import type { Basis } from "./view.ts";

interface Props<Summary> {
  result: NoInfer<Summary> & { other_currencies: Summary[] };
  behind: TransactionFilters;
  children(summary: Summary, basis: Basis): ReactNode;
}

/** Currencies with no exchange rate never add up, so a report shows one at a time and offers the others. */
export function InCurrency<Summary extends { currency: string }>({ result, behind, children }: Props<Summary>) {
  const summaries = [result, ...result.other_currencies];
  const [chosen, choose] = useParameter("currency");
  const summary = summaries.find(({ currency }) => currency === chosen) ?? result;
  const { currency } = summary;
  if (summaries.length === 1) return children(summary, { currency, behind });
  const choices = summaries.map(
    (each) => [each.currency, t("spending.in_currency", { currency: each.currency })] as const,
  );
  return (
    <>
      <Segmented label={t("spending.currency")} choices={choices} value={currency} onChange={choose} />
      {children(summary, { currency, behind: { ...behind, currency } })}
    </>
  );
}
