import { Trash2 } from "lucide-react";
import type { ComponentProps } from "react";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { Form } from "../../ui/form.tsx";

/** A `Stat` whose figure is an amount. */
export function MoneyStat({
  label,
  note,
  size,
  ...money
}: Omit<ComponentProps<typeof Stat>, "children"> & ComponentProps<typeof Money>) {
  return (
    <Stat label={label} note={note} size={size}>
      <Money {...money} />
    </Stat>
  );
}

type Total = readonly [label: string, value: number, note?: string, tone?: "good"];

/** A card of amounts in one currency. A line that is false is left out. */
export function TotalsCard({ currency, lines }: { currency: string; lines: (Total | false)[] }) {
  const stats = lines
    .filter((line) => line !== false)
    .map(([label, value, note, tone]) => <MoneyStat key={label} {...{ label, value, note, tone, currency }} />);
  return (
    <Card>
      <Stats>{stats}</Stats>
    </Card>
  );
}

type BinProps = Record<"label" | "title" | "warning" | "submit", string> & { remove(): Promise<unknown> };

/** A button with a bin on it, which asks before it removes. */
export function BinButton({ label, title, warning, submit, remove }: BinProps) {
  return (
    <DialogButton small kind="quiet" icon={Trash2} aria-label={label} title={title}>
      <Form danger submit={submit} onSubmit={remove}>
        <p>{warning}</p>
      </Form>
    </DialogButton>
  );
}
