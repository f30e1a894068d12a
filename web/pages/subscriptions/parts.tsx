import { Trash2 } from "lucide-react";
import type { ComponentProps } from "react";
import { DialogButton } from "../../ui/dialog.tsx";
import { Money, Stat } from "../../ui/figures.tsx";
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
