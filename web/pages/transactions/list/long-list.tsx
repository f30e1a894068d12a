import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { t } from "../../../messages/text.ts";
import { LineView } from "./line.tsx";
import styles from "./list.module.css";
import type { Search } from "./use-filters.ts";
import { type Found, useLines } from "./use-lines.ts";

const LINE_REM = 3.5;

/** The list of matches. Only the lines in view are rendered, all of one height, so the scrollbar can jump anywhere. */
export function LongList({ search, first }: { search: Search; first: Found }) {
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  const [height] = useState(() => LINE_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setTop((list.current?.getBoundingClientRect().top ?? 0) + scrollY));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  const virtual = useWindowVirtualizer({
    count: first.count,
    estimateSize: () => height,
    overscan: 10,
    scrollMargin: top,
  });
  const items = virtual.getVirtualItems();
  const lineAt = useLines(search, first, { from: items[0]?.index ?? 0, to: items.at(-1)?.index ?? 0 });

  return (
    <ul
      ref={list}
      className={styles.list}
      style={{ height: virtual.getTotalSize() }}
      aria-label={t("transactions.title")}
      onKeyDown={step}
    >
      {items.map(({ index }) => {
        const line = lineAt(index);
        return (
          <li
            key={index}
            style={{ top: index * height, height }}
            aria-posinset={index + 1}
            aria-setsize={first.count}
            aria-busy={!line || undefined}
          >
            {line && <LineView line={line} />}
          </li>
        );
      })}
    </ul>
  );
}

/** The arrow keys move from line to line. */
function step(event: KeyboardEvent): void {
  const line = (event.target as Element).closest("li");
  const next = { ArrowDown: line?.nextElementSibling, ArrowUp: line?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("button")?.focus();
}
