import { useEffect, useEffectEvent } from "react";

/** What is stored in a history entry: how many dialogs or panels are open, and an id for this visit to the page. */
interface Entry {
  visit?: number;
  layers?: number;
}

const closers: (() => void)[] = [];
const entry = (): Entry => history.state ?? {};

let current = { ...entry(), href: location.href };
const note = () => {
  current = { ...entry(), href: location.href };
};

// wouter dispatches these two events. This module loads first, so it sees a step back before any page does.
addEventListener("pushState", note);
addEventListener("replaceState", note);
addEventListener("popstate", () => {
  const { visit, layers = 0 } = entry();
  if (visit === undefined || visit !== current.visit || layers >= (current.layers ?? 0)) return note();
  // What the page wrote into its address meanwhile, such as a filter, stays.
  history.replaceState(history.state, "", current.href);
  // A layer that was closed by its button leaves its entry behind, and Back passes over that.
  if (closers.length <= layers) return history.back();
  for (const close of closers.slice(layers).reverse()) close();
});

/** While a component is shown, the browser's Back calls `close` and stays on the page. The last to open closes first. */
export function useBack(close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    const closer = () => onBack();
    closers.push(closer);
    const { visit = Math.random(), layers = 0 } = entry();
    if (layers < closers.length) {
      history.replaceState({ visit, layers }, "");
      history.pushState({ visit, layers: closers.length }, "");
    }
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}
