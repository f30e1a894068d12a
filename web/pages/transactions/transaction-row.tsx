import type { ReactNode } from "react";

import { day } from "../../format/dates.ts";
import { Money } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";

type Line = { id: number; date: string; amount: number; currency: string; account: string; description: string };

/** One side of a transfer, or of what may be one. */
export function TransactionRow({ line, ...row }: { line: Line; open?: () => void; actions?: ReactNode }) {
  return (
    <Row
      title={line.account}
      detail={`${day(line.date)} · ${line.description}`}
      value={<Money value={line.amount} currency={line.currency} signed />}
      {...row}
    />
  );
}
