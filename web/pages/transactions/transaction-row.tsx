import { day } from "../../format/dates.ts";
import { Money } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";

type Line = { id: number; date: string; amount: number; currency: string; account: string; description: string };

/** A row of a list for one leg of a transfer, or for a transaction that may be one. */
export function TransactionRow({ line, open }: { line: Line; open(): void }) {
  return (
    <Row
      title={line.account}
      detail={`${day(line.date)} · ${line.description}`}
      value={<Money value={line.amount} currency={line.currency} signed />}
      open={open}
    />
  );
}
