import { useEffect, useEffectEvent } from "react";

/** Runs what a key stands for, unless the user is typing or a dialog is open. Letters are given in lower case. */
export function useKeys(bindings: Record<string, (() => unknown) | undefined>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const isElsewhere =
      (event.target as Element).closest("input, select, textarea") || document.querySelector("dialog[open]");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    // A French keyboard needs Shift for its digits, so the key's place counts too.
    const run =
      bindings[event.key.length === 1 ? event.key.toLowerCase() : event.key] ??
      bindings[event.code.replace("Digit", "")];
    if (!run) return;
    event.preventDefault();
    // A key held down must not answer question after question.
    if (!event.repeat || event.key.startsWith("Arrow")) run();
  });
  useEffect(() => {
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
