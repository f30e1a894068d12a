import { X } from "lucide-react";
import { useEffect } from "react";
import { createPortal } from "react-dom";
import { messageOf } from "../api/request.ts";
import { t } from "../messages/text.ts";
import { classes } from "./classes.ts";
import { useTopLayer } from "./open-dialogs.ts";
import { store } from "./store.ts";
import styles from "./toast.module.css";

interface Toast {
  message: string;
  isError?: boolean;
  undo?(): Promise<unknown>;
}

const SHOWN_MS = { plain: 4000, long: 12_000 };
const current = store<Toast | null>(null);
const show = current.set;

/** Shows a brief message about what was just done, with an Undo button if `undo` is given. */
export function toast(message: string, undo?: Toast["undo"]): void {
  show({ message, undo });
}

/** Says why something could not be done. */
export function toastError(error: unknown): void {
  show({ message: messageOf(error), isError: true });
}

/** Where the latest toast shows. */
export function Toasts() {
  const shown = current.use();
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => show(null), SHOWN_MS[shown.undo || shown.isError ? "long" : "plain"]);
    return () => clearTimeout(timer);
  }, [shown]);
  return createPortal(<div role="status">{shown && <Message {...shown} />}</div>, useTopLayer());
}

// As a popover it is neither clipped nor scrolled by the dialog that it stands in.
const popUp = (box: HTMLElement | null) => void (box?.isConnected && box.showPopover());

function Message({ message, isError, undo }: Toast) {
  const takeBack = () => {
    show(null);
    undo?.().then(() => toast(t("common.undone")), toastError);
  };
  return (
    <div ref={popUp} popover="manual" className={classes(styles.toast, isError && styles.error)}>
      <span>{message}</span>
      {undo && (
        <button type="button" onClick={takeBack}>
          {t("common.undo")}
        </button>
      )}
      <button type="button" aria-label={t("common.dismiss")} onClick={() => show(null)}>
        <X />
      </button>
    </div>
  );
}
