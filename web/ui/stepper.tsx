import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button } from "./button.tsx";

interface StepperProps {
  /** Such as "month". */
  unit: string;
  text: string;
  /** Left out at the end of the range. */
  previous?: () => void;
  next?: () => void;
}

/** Steps back and forth through months or years. */
export function Stepper({ unit, text, previous, next }: StepperProps) {
  return (
    <div className="inline">
      <Button small icon={ChevronLeft} aria-label={`Previous ${unit}`} disabled={!previous} onClick={previous} />
      <Button small icon={ChevronRight} aria-label={`Next ${unit}`} disabled={!next} onClick={next} />
      <strong aria-live="polite">{text}</strong>
    </div>
  );
}
