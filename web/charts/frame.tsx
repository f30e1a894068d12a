import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { money } from "../format/figures.ts";
import styles from "./chart.module.css";

/** The room around the plot, for the axes' labels. */
export const MARGIN = { top: 8, right: 8, bottom: 24, left: 56 };

/** Draws at the width that there is, so that text keeps its size on a phone. */
export function ChartFrame({ height, children }: { height: number; children(width: number): ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} className={styles.frame} style={{ height }}>
      {width > 0 && children(width)}
    </div>
  );
}

type Scale = ScaleLinear<number, number>;

/** A vertical scale that holds all the amounts, and ends on round ones. */
export function amountScale(amounts: number[], height: number): Scale {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return scaleLinear(least < most ? [least, most] : [least - 1, most + 1], [height - MARGIN.bottom, MARGIN.top]).nice(
    4,
  );
}

export function AmountAxis({ scale, width, currency }: { scale: Scale; width: number; currency: string }) {
  return scale.ticks(4).map((tick) => (
    <g key={tick} transform={`translate(0 ${scale(tick)})`}>
      <line x1={MARGIN.left} x2={width - MARGIN.right} className={tick === 0 ? styles.zero : styles.grid} />
      <text x={MARGIN.left - 8} dy="0.32em" textAnchor="end">
        {money(tick, currency, { compact: true })}
      </text>
    </g>
  ));
}

interface TipProps {
  x: number;
  width: number;
  title: string;
  lines: { name: string; text: string; color?: string }[];
}

/** The figures under the pointer. It stands on the side that has more room. */
export function Tip({ x, width, title, lines }: TipProps) {
  return (
    <div className={styles.tip} style={x < width / 2 ? { left: x + 12 } : { right: width - x + 12 }} role="status">
      <strong>{title}</strong>
      {lines.map(({ name, text, color }) => (
        <div key={name}>
          {color && <i style={{ background: color }} />}
          <span className="quiet">{name}</span>
          <span className="figure">{text}</span>
        </div>
      ))}
    </div>
  );
}

export function Legend({ items }: { items: { name: string; color: string }[] }) {
  return (
    <ul className={styles.legend}>
      {items.map(({ name, color }) => (
        <li key={name}>
          <i style={{ background: color }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
