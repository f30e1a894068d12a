import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { TransactionFilters } from "../../api/links.ts";
import { t } from "../../messages/text.ts";
import { Loaded } from "../../ui/states.tsx";
import { useChoice } from "../plan/use-choice.tsx";
import type { Basis } from "./view.ts";

type InCurrencies = { currency: string; other_currencies: { currency: string }[] };

interface Props<Result extends InCurrencies> {
  query: UseQueryResult<Result>;
  /** What stands above the report, such as a stepper. */
  controls: ReactNode;
  /** The filters that give a result's transactions. The last result stays on screen while the next loads. */
  behind(result: Result): TransactionFilters;
  children(summary: Result["other_currencies"][number], basis: Basis, result: Result): ReactNode;
}

/** A tab's report. Currencies with no exchange rate never add up, so it shows one at a time and offers the others. */
export function Report<Result extends InCurrencies>({ query, controls, behind, children }: Props<Result>) {
  const summaries = query.data ? [query.data, ...query.data.other_currencies] : [];
  const choices = summaries.map(({ currency }) => [currency, t("spending.in_currency", { currency })] as const);
  const [currency, picker] = useChoice("currency", t("spending.currency"), choices, query.data?.currency ?? "");
  const shown = (result: Result) => {
    const summary = summaries.find((each) => each.currency === currency) ?? result;
    return children(
      summary,
      { currency, behind: { ...behind(result), ...(choices.length > 1 && { currency }) } },
      result,
    );
  };
  return (
    <div className="stack" aria-busy={query.isPlaceholderData}>
      {controls}
      {choices.length > 1 && picker}
      <Loaded query={query} lines={8}>
        {shown}
      </Loaded>
    </div>
  );
}
