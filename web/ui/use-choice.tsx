import { type Choice, Segmented } from "./fields.tsx";
import { useParameter } from "./use-parameter.ts";

/** One of a few choices, kept in a parameter of the address, and the buttons that change it. */
export function useChoice<Value extends string | number>(
  name: string,
  label: string,
  choices: readonly Choice<Value>[],
  otherwise: NoInfer<Value>,
) {
  const [asked, setAsked] = useParameter(name);
  const value = choices.find(([each]) => String(each) === asked)?.[0] ?? otherwise;
  const picker = <Segmented {...{ label, choices, value }} onChange={(next) => setAsked(String(next))} />;
  return [value, picker] as const;
}
