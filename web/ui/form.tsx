import { type ReactNode, type SubmitEvent, use, useState } from "react";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import { CloseDialog } from "./dialog.tsx";
import styles from "./fields.module.css";
import { Problem } from "./states.tsx";

/** What was typed, by each field's name. The optional ones give undefined for a field left empty. */
export type Values = ReturnType<typeof valuesOf>;

interface FormProps {
  /** The words on the button. */
  submit: string;
  danger?: boolean;
  /** A failure is shown under the fields. On success, a dialog around the form closes unless `staysOpen`. */
  onSubmit(values: Values): unknown;
  staysOpen?: boolean;
  /** More buttons, such as Delete. */
  extra?: ReactNode;
  children?: ReactNode;
}

export function Form({ submit, danger, onSubmit, staysOpen, extra, children }: FormProps) {
  const close = use(CloseDialog);
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const send = async (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    // React passes an event through a portal, so a form in a dialog would submit the form that opened it.
    event.stopPropagation();
    if (state.isBusy) return;
    const values = valuesOf(new FormData(event.currentTarget));
    setState({ isBusy: true });
    try {
      await onSubmit(values);
      setState({});
      if (!staysOpen) close?.();
    } catch (error) {
      setState({ error });
    }
  };
  return (
    <form className="stack" onSubmit={send}>
      {children}
      {state.error !== undefined && <Problem error={state.error} />}
      <div className={styles.buttons}>
        <Button type="submit" kind={danger ? "danger" : "primary"} busy={state.isBusy}>
          {submit}
        </Button>
        {close && (
          <Button kind="quiet" onClick={close}>
            {t("common.cancel")}
          </Button>
        )}
        {extra && <div className="inline">{extra}</div>}
      </div>
    </form>
  );
}

function valuesOf(data: FormData) {
  const text = (name: string) => String(data.get(name) ?? "").trim();
  return {
    text,
    optionalText: (name: string) => text(name) || undefined,
    number: (name: string) => Number.parseFloat(text(name)),
    optionalNumber: (name: string) => (text(name) ? Number(text(name)) : undefined),
    checked: (name: string) => data.has(name),
    all: (name: string) => data.getAll(name).map(String),
  };
}
