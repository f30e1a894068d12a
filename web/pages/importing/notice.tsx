import type { ReactNode } from "react";
import styles from "./importer.module.css";

let isScrolling = false;

// Of those that appear together, the first is shown.
function reveal(box: HTMLElement | null): void {
  if (!box || isScrolling) return;
  isScrolling = true;
  requestAnimationFrame(() => {
    isScrolling = false;
    box.scrollIntoView({ block: "nearest" });
  });
}

/** Scrolls into view when it appears, as what caused it may be far down the page. A new `key` makes it appear anew. */
export function Notice({ children }: { children: ReactNode }) {
  return (
    <div ref={reveal} className={styles.notice}>
      {children}
    </div>
  );
}
