import { useHousehold } from "../../api/household.ts";
import { t } from "../../messages/text.ts";
import { Stepper } from "../../ui/stepper.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

/** The tax year in the address. Without one the tool chooses, so `stepper` takes the year of the tool's result. */
export function useTaxYear() {
  const { today, first_date, country } = useHousehold();
  const [asked, setAsked] = useParameter("year");
  // A British tax year starts in April, so the first statement may lie in that of the year before.
  const [first, last] = [Number((first_date ?? today).slice(0, 4)) - 1, Number(today.slice(0, 4))];
  const stepper = (shown: number) => (
    <Stepper
      unit="year"
      text={t("wealth.tax_year", { year: country === "GB" ? `${shown}–${String(shown + 1).slice(2)}` : shown })}
      previous={shown > first ? () => setAsked(String(shown - 1)) : undefined}
      next={shown < last ? () => setAsked(String(shown + 1)) : undefined}
    />
  );
  return { year: /^20\d\d$/.test(asked ?? "") ? Number(asked) : undefined, stepper };
}
