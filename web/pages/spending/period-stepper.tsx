import { addMonths, monthOf } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import { month as monthName } from "../../format/dates.ts";
import { Stepper } from "../../ui/stepper.tsx";
import type { View } from "./view.ts";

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
