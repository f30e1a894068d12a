import { Segmented } from "../../ui/fields.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

/** How many months a report covers, kept in the address, and the control that sets it. */
export function useMonths(choices: number[], usual: number) {
  const [chosen, choose] = useParameter("months");
  const months = choices.find((each) => String(each) === chosen) ?? usual;
  const control = (
    <Segmented
      label="Period"
      choices={choices.map((each) => [each, each === 1 ? "Last month" : `${each} months`])}
      value={months}
      onChange={(each) => choose(String(each))}
    />
  );
  return [months, control] as const;
}
