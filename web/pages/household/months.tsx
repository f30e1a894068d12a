import { t } from "../../messages/text.ts";
import { Segmented } from "../../ui/fields.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

/** How many months a report covers, kept in the address, and the control that sets it. */
export function useMonths(choices: number[], usual: number) {
  const [chosen, choose] = useParameter("months");
  const months = choices.find((each) => String(each) === chosen) ?? usual;
  const control = (
    <Segmented
      label={t("household.period")}
      choices={choices.map((each) => [each, t("household.months", { count: each })])}
      value={months}
      onChange={(each) => choose(String(each))}
    />
  );
  return [months, control] as const;
}
