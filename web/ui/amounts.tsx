import type { ReactNode } from "react";
import type { TransactionFilters } from "../api/links.ts";
import { Facts, Money } from "./figures.tsx";

type Line = readonly [name: string, value: number | null, behind?: TransactionFilters];

interface Props {
  /** A line that is zero is left out, unless it is the first. */
  lines: Line[];
  /** What they come to, as a tool gave it. */
  total?: Line;
  currency?: string;
  signed?: boolean;
}

/** Amounts one under another, down to their total. */
export function Amounts({ lines, total, currency, signed }: Props) {
  const shown = lines.map(
    ([name, value, behind], index): [string, ReactNode] | false =>
      (value !== 0 || index === 0) && [
        name,
        <Money key={name} value={value} currency={currency} signed={signed && index > 0} behind={behind} />,
      ],
  );
  const sum = total && (
    <strong>
      <Money value={total[1]} currency={currency} behind={total[2]} />
    </strong>
  );
  return <Facts lines={[...shown, total ? [total[0], sum] : null]} />;
}
