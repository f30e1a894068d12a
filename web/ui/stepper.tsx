import { ChevronLeft, ChevronRight } from "lucide-react";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";

interface StepperProps {
  unit: "month" | "year";
  text: string;
  /** Left out at the end of the range. */
  previous?: () => void;
  next?: () => void;
}

/** Steps back and forth through months or years. */
export function Stepper({ unit, text, previous, next }: StepperProps) {
  const [back, on] = [t("common.previous", { unit }), t("common.next", { unit })];
  return (
    <div className="inline">
      <Button small icon={ChevronLeft} aria-label={back} disabled={!previous} onClick={previous} />
      <Button small icon={ChevronRight} aria-label={on} disabled={!next} onClick={next} />
      <strong aria-live="polite">{text}</strong>
    </div>
  );
}
