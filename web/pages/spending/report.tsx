import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { addMonths, monthOf } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import type { TransactionFilters } from "../../api/links.ts";
import { month as monthName } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { Loaded } from "../../ui/states.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import { useChoice } from "../../ui/use-choice.tsx";
import type { Basis, View } from "./view.ts";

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

/** Steps by months or by years, from the first with data up to today's. */
export function PeriodStepper({ unit, month, first, setMonth }: View & { unit: "month" | "year" }) {
  const now = monthOf(useHousehold().today);
  const [size, length] = unit === "year" ? [12, 4] : [1, 7];
  const stepTo = (next: string) => () => setMonth(next > now ? now : next < first ? first : next);
  return (
    <Stepper
      unit={unit}
      text={unit === "year" ? month.slice(0, 4) : monthName(month)}
      previous={month.slice(0, length) > first.slice(0, length) ? stepTo(addMonths(month, -size)) : undefined}
      next={month.slice(0, length) < now.slice(0, length) ? stepTo(addMonths(month, size)) : undefined}
    />
  );
}
