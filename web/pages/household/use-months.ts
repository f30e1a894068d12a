import { t } from "../../messages/text.ts";
import { useChoice } from "../../ui/use-choice.tsx";

/** How many months a report covers, kept in the address, and the control that sets it. */
export function useMonths(counts: number[], usual: number) {
  const choices = counts.map((count) => [count, t("household.months", { count })] as const);
  return useChoice("months", t("spending.flow.period"), choices, usual);
}
