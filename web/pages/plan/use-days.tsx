import { Segmented } from "../../ui/fields.tsx";
import { useParameter } from "../../ui/use-parameter.ts";

const SPANS = [
  [30, "30 days"],
  [90, "90 days"],
  [180, "6 months"],
  [365, "1 year"],
] as const;

/** How many days to look ahead, kept in the address, and the buttons that change it. */
export function useDays() {
  const [asked, setAsked] = useParameter("days");
  const days: number = SPANS.find(([span]) => span === Number(asked))?.[0] ?? 90;
  const picker = (
    <Segmented<number> label="How far ahead" choices={SPANS} value={days} onChange={(span) => setAsked(String(span))} />
  );
  return { days, picker };
}
