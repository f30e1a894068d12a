import { useId, useLayoutEffect, useRef, useState } from "react";
import type { ShownFigure } from "../../../functions/api-types.ts";
import { t } from "../../messages/text.ts";
import { classes } from "../../ui/classes.ts";
import styles from "./marks.module.css";
import { ReceiptLine, Verdict } from "./receipts.tsx";

const EDGE = 8;

/** A figure of an answer. Pointing at it, tapping it or tabbing to it shows its receipt, which the next Tab reaches. */
export function TracedFigure({ figure, written }: { figure: ShownFigure; written: string }) {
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
  const isGiven = !figure.problem && !figure.receipt;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the events of the button and the links in it.
    <span
      onMouseEnter={open}
      onMouseLeave={close}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
      onKeyDown={({ key }) => {
        if (key !== "Escape") return;
        button.current?.focus();
        close();
      }}
    >
      <button
        ref={button}
        type="button"
        className={classes(styles.figure, figure.problem && styles.doubted, isGiven && styles.given)}
        aria-expanded={isOpen}
        aria-describedby={isOpen ? id : undefined}
        onFocus={open}
        onClick={open}
      >
        {written}
        {figure.problem && <span className="unseen"> {t("coach.figure_unverified")}</span>}
        {figure.given === "user" && isGiven && <span className="unseen"> {t("coach.figure_own")}</span>}
      </button>
      {isOpen && (
        // Safari gives a pressed link no focus, so the receipt would close before the click.
        <span ref={tip} id={id} role="tooltip" className={styles.tip} onMouseDown={(event) => event.preventDefault()}>
          <Verdict figure={figure} />
          {figure.receipt && <ReceiptLine receipt={figure.receipt} />}
        </span>
      )}
    </span>
  );
}

function placeBeside(tip: HTMLElement, anchor: HTMLElement): void {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - tip.offsetWidth - EDGE;
  const above = top - tip.offsetHeight - EDGE;
  tip.style.left = `${Math.max(EDGE, Math.min(furthest, left + (width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${above < EDGE ? bottom + EDGE : above}px`;
}
