import { store } from "./store.ts";

const open = store<HTMLDialogElement[]>([]);

/** Opens a dialog above all others. Call what it gives when the dialog goes. */
export function showOnTop(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  open.set([...open.get(), dialog]);
  return () => open.set(open.get().filter((other) => other !== dialog));
}

/** The only part of the page that takes clicks and keys: the topmost dialog, or the body without one. */
export function useTopLayer(): HTMLElement {
  return open.use().at(-1) ?? document.body;
}
