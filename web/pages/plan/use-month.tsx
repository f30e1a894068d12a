import { addMonths, type IsoMonth, isIsoDate, monthOf } from "../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../api/household.ts";
import { month as monthName } from "../../format/dates.ts";
import { Stepper } from "../../ui/stepper.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

/** The month in the address, from the first statement's to `ahead` months from now, and the buttons that change it. */
export function useMonth(ahead: number) {
  const { today, first_date } = useHousehold();
  const [asked, setAsked] = useParameter("month");
  const now = monthOf(today);
  const [first, last] = [monthOf(first_date ?? today), addMonths(now, ahead)];
  const month: IsoMonth = asked && isIsoDate(`${asked}-01`) && asked <= last ? asked : now;
  const step = (count: number) => () => setAsked(addMonths(month, count) === now ? undefined : addMonths(month, count));
  const stepper = (
    <Stepper
      unit="month"
      text={monthName(month)}
      previous={month > first ? step(-1) : undefined}
      next={month < last ? step(1) : undefined}
    />
  );
  return { month, stepper };
}
