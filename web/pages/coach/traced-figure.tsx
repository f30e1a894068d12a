import { CircleCheck, MessageCircle, TriangleAlert } from "lucide-react";
import { useId, useLayoutEffect, useRef, useState } from "react";
import type { EventData } from "../../../functions/api-types.ts";
import { month } from "../../format/dates.ts";
import { categoryLabel, label } from "../../format/labels.ts";
import { classes } from "../../ui/classes.ts";
import styles from "./marks.module.css";
import { useToolTitle } from "./tool-titles.ts";

export type Figure = EventData["answer"]["figures"][number];

const PROBLEMS: Record<NonNullable<Figure["problem"]>, string> = {
  untraced: "No calculation of the app gave this figure.",
  wrong_unit: "The app gave this figure in another unit.",
  wrong_currency: "The app gave this amount in another currency.",
  wrong_category: "This figure belongs to another category.",
  wrong_month: "This figure belongs to another month.",
  wrong_sign: "This figure goes the other way: a rise for a fall, or the reverse.",
};

const FIELDS: Record<string, string> = {
  delta: "Difference",
  net: "Left over",
  low: "Low estimate",
  high: "High estimate",
};
const EDGE = 8;

/** A figure of an answer. Pointing at it, tapping it or tabbing to it says where it came from. */
export function TracedFigure({ figure, written }: { figure: Figure; written: string }) {
  const [isOpen, setOpen] = useState(false);
  const [button, tip] = [useRef<HTMLButtonElement>(null), useRef<HTMLSpanElement>(null)];
  const id = useId();
  useLayoutEffect(() => {
    if (!isOpen) return;
    const place = () => button.current && tip.current && placeBeside(tip.current, button.current);
    place();
    addEventListener("scroll", place, true);
    return () => removeEventListener("scroll", place, true);
  });
  const [open, close] = [() => setOpen(true), () => setOpen(false)];
  return (
    <>
      <button
        ref={button}
        type="button"
        className={classes(styles.figure, figure.problem && styles.doubted)}
        aria-describedby={isOpen ? id : undefined}
        onMouseEnter={open}
        onFocus={open}
        onClick={open}
        onMouseLeave={close}
        onBlur={close}
        onKeyDown={({ key }) => key === "Escape" && close()}
      >
        {written}
        {figure.problem && <span className="unseen"> (not verified)</span>}
      </button>
      {isOpen && (
        <span ref={tip} id={id} role="tooltip" className={styles.tip}>
          <Origin figure={figure} />
        </span>
      )}
    </>
  );
}

function Origin({ figure: { source, problem, about } }: { figure: Figure }) {
  const titleOf = useToolTitle();
  if (!source && !problem) {
    return (
      <strong>
        <MessageCircle /> Repeated from this conversation
      </strong>
    );
  }
  return (
    <>
      <strong className={problem ? "warn" : "good"}>
        {problem ? <TriangleAlert /> : <CircleCheck />} {problem ? "Not verified" : "Computed from your data"}
      </strong>
      {problem && <span>{PROBLEMS[problem]}</span>}
      {source && <span>{[titleOf(source.tool), ...fieldOf(source.path)].join(" › ")}</span>}
      {about && <span className="quiet">{subjectOf(about)}</span>}
    </>
  );
}

function fieldOf(path: string): string[] {
  const keys = path.match(/[a-z]\w*/gi) ?? [];
  return keys.slice(-2).map((key) => FIELDS[key] ?? label(key.replace(/_pct$/, " in percent")));
}

function subjectOf({ categories, periods, names }: NonNullable<Figure["about"]>): string {
  const spans = periods.map(({ from, to }) =>
    from === to ? month(from) : `${month(from, "short")} – ${month(to, "short")}`,
  );
  return [...new Set([...names, ...categories.map(categoryLabel), ...spans])].slice(0, 4).join(" · ");
}

function placeBeside(tip: HTMLElement, anchor: HTMLElement): void {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - tip.offsetWidth - EDGE;
  const above = top - tip.offsetHeight - EDGE;
  tip.style.left = `${Math.max(EDGE, Math.min(furthest, left + (width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${above < EDGE ? bottom + EDGE : above}px`;
}
