import { X } from "lucide-react";
import { createContext, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";
import styles from "./dialog.module.css";
import { showOnTop } from "./open-dialogs.ts";
import { useBack } from "./use-back.ts";

/** Closes the dialog that a component stands in. A form uses it to offer Cancel, and to close when it is done. */
export const CloseDialog = createContext<(() => void) | null>(null);

interface DialogProps {
  title: ReactNode;
  onClose(): void;
  /** `side` is a panel along the window's edge, for the details of a list's row. */
  shape?: "wide" | "side";
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, shape, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBack(onClose);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const forget = showOnTop(dialog.current as HTMLDialogElement);
    dialog.current?.querySelector<HTMLElement>("form :is(input, select, textarea)")?.focus();
    return () => {
      forget();
      opener?.focus();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className={classes(styles.dialog, shape && styles[shape])}
      aria-labelledby={titleId}
      closedby="any"
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" small icon={X} aria-label={t("common.close")} onClick={onClose} />
      </header>
      <div className="stack">
        <CloseDialog value={onClose}>{children}</CloseDialog>
      </div>
    </dialog>,
    document.body,
  );
}

type DialogButtonProps = Omit<Parameters<typeof Button>[0], "title" | "onClick"> &
  Pick<DialogProps, "title" | "shape"> & { text?: ReactNode };

/** A button with `text` on it that opens its children in a dialog. */
export function DialogButton({ title, shape, text, children, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Dialog title={title} shape={shape} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
