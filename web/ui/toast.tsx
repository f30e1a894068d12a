import { X } from "lucide-react";
import { useEffect, useRef, useSyncExternalStore } from "react";
import { messageOf } from "../format/sentences.ts";
import { classes } from "./classes.ts";
import styles from "./toast.module.css";

interface Toast {
  message: string;
  isError?: boolean;
  undo?(): Promise<unknown>;
}

const SHOWN_MS = { plain: 4000, long: 12_000 };
const listeners = new Set<() => void>();
let current: Toast | null = null;

function show(next: Toast | null): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says in passing what was just done, and offers to take it back. */
export function toast(message: string, undo?: Toast["undo"]): void {
  show({ message, undo });
}

/** Says why something could not be done. */
export function toastError(error: unknown): void {
  show({ message: messageOf(error), isError: true });
}

/** Where the latest toast shows. */
export function Toasts() {
  const shown = useSyncExternalStore(subscribe, () => current);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!shown) return;
    // As a popover it shows above an open dialog too.
    const element = box.current;
    element?.showPopover();
    const timer = setTimeout(() => show(null), SHOWN_MS[shown.undo || shown.isError ? "long" : "plain"]);
    return () => {
      clearTimeout(timer);
      element?.hidePopover();
    };
  }, [shown]);

  const undo = () => {
    show(null);
    shown?.undo?.().then(() => toast("Undone."), toastError);
  };
  return (
    <div role="status">
      {shown && (
        <div ref={box} popover="manual" className={classes(styles.toast, shown.isError && styles.error)}>
          <span>{shown.message}</span>
          {shown.undo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => show(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
