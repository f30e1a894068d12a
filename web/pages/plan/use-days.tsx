import { t } from "../../messages/text.ts";
import { Segmented } from "../../ui/fields.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

const SPANS = [
  [30, t("plan.days", { count: 30 })],
  [90, t("plan.days", { count: 90 })],
  [180, t("plan.months", { count: 6 })],
  [365, t("plan.years", { count: 1 })],
] as const;

/** How many days to look ahead, kept in the address, and the buttons that change it. */
export function useDays() {
  const [asked, setAsked] = useParameter("days");
  const days: number = SPANS.find(([span]) => span === Number(asked))?.[0] ?? 90;
  const picker = (
    <Segmented<number>
      label={t("plan.how_far")}
      choices={SPANS}
      value={days}
      onChange={(span) => setAsked(String(span))}
    />
  );
  return { days, picker };
}
