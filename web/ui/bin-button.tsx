import { Trash2 } from "lucide-react";
import { DialogButton } from "./dialog.tsx";
import { Form } from "./form.tsx";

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
