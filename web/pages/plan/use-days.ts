import { t } from "../../messages/text.ts";
import { useChoice } from "../../ui/use-choice.tsx";

const SPANS = [
  [30, t("plan.days", { count: 30 })],
  [90, t("plan.days", { count: 90 })],
  [180, t("plan.months", { count: 6 })],
  [365, t("plan.years", { count: 1 })],
] as const;

/** How many days to look ahead, kept in the address, and the buttons that change it. */
export const useDays = () => useChoice("days", t("plan.how_far"), SPANS, 90);
