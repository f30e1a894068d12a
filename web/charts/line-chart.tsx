import { scaleLinear } from "d3-scale";
import { area, curveLinear, curveStepAfter, line } from "d3-shape";
import { type PointerEvent, useState } from "react";
import { dateOfDay, dayNumber, type IsoDate, monthOf } from "../../shared/base/dates/dates.ts";
import { day, month } from "../format/dates.ts";
import { money } from "../format/figures.ts";
import { t } from "../messages/text.ts";
import styles from "./chart.module.css";
import { AmountAxis, amountScale, ChartFrame, Legend, MARGIN, Tip } from "./frame.tsx";

export interface Point {
  date: IsoDate;
  value: number;
  /** With `high`, the band around the line. */
  low?: number;
  high?: number;
}

export interface Line {
  name: string;
  color: string;
  /** Oldest first. */
  points: Point[];
  dashed?: boolean;
}

interface Props {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  lines: Line[];
  currency: string;
  height?: number;
  /** For a value that holds until the next, such as a price. */
  stepped?: boolean;
  fromZero?: boolean;
  /** Drops the cents in the tip, for estimates. */
  whole?: boolean;
}

/** Amounts over time. */
export function LineChart({ height = 220, ...chart }: Props) {
  if (chart.lines.every(({ points }) => points.length === 0)) return null;
  return (
    <div className="stack tight">
      <ChartFrame height={height}>{(width) => <Plot {...chart} width={width} height={height} />}</ChartFrame>
      {chart.lines.length > 1 && <Legend items={chart.lines} />}
    </div>
  );
}

function Plot({ label, lines, currency, width, height, stepped, fromZero, whole }: Props & Size) {
  const [pointed, setPointed] = useState<IsoDate>();
  const all = lines.flatMap(({ points }) => points);
  const dates = [...new Set(all.map(({ date }) => date))].sort();
  const span = [dates[0], dates.at(-1)].map((date) => dayNumber(date as IsoDate));
  const scale = scaleLinear(span, [MARGIN.left, width - MARGIN.right]);
  const x = (date: IsoDate) => scale(dayNumber(date));
  const amounts = all.flatMap(({ value, low = value, high = value }) => [value, low, high]);
  const y = amountScale(fromZero ? [0, ...amounts] : amounts, height);
  const curve = stepped ? curveStepAfter : curveLinear;
  const stroke = line<Point>(
    ({ date }) => x(date),
    ({ value }) => y(value),
  ).curve(curve);
  const band = area<Point>(
    ({ date }) => x(date),
    ({ low, value }) => y(low ?? value),
    ({ high, value }) => y(high ?? value),
  ).curve(curve);

  const follow = ({ clientX, currentTarget }: PointerEvent<SVGSVGElement>) => {
    const distance = (date: IsoDate) => Math.abs(x(date) + currentTarget.getBoundingClientRect().left - clientX);
    setPointed(dates.reduce((nearest, date) => (distance(date) < distance(nearest) ? date : nearest)));
  };
  const marked = lines.flatMap((each) =>
    each.points.filter(({ date }) => date === pointed).map((point) => ({ ...each, point })),
  );
  const text = (amount: number) => money(amount, currency, { whole });
  const tipLines = marked.flatMap(({ name, color, point: { value, low, high } }) => [
    { name, color, text: text(value) },
    ...(low === undefined || high === undefined
      ? []
      : [{ name: t("wealth.chart.likely"), text: t("wealth.chart.range", { low: text(low), high: text(high) }) }]),
  ]);

  return (
    <>
      <svg
        {...{ width, height }}
        role="img"
        aria-label={label}
        onPointerMove={follow}
        onPointerLeave={() => setPointed(undefined)}
      >
        <AmountAxis scale={y} width={width} currency={currency} />
        <DateAxis span={span} x={x} width={width} height={height} />
        {lines.map(({ name, color, points, dashed }) => (
          <g key={name} style={{ color }}>
            <path d={band(points) ?? ""} className={styles.band} />
            <path d={stroke(points) ?? ""} className={styles.stroke} strokeDasharray={dashed ? "5 5" : undefined} />
          </g>
        ))}
        {marked.map(({ name, color, point }) => (
          <circle key={name} cx={x(point.date)} cy={y(point.value)} r={4.5} className={styles.dot} style={{ color }} />
        ))}
      </svg>
      {pointed && marked.length > 0 && <Tip x={x(pointed)} width={width} title={day(pointed)} lines={tipLines} />}
    </>
  );
}

type Size = { width: number; height: number };

function DateAxis({ span, x, width, height }: Size & { span: number[]; x(date: IsoDate): number }) {
  const [from = 0, to = 0] = span;
  const steps = Math.max(1, Math.floor(width / 130));
  const words = (date: IsoDate) => (to - from > 300 ? month(monthOf(date), "short") : day(date, "short"));
  const dates = Array.from({ length: steps + 1 }, (_, step) =>
    dateOfDay(Math.round(from + ((to - from) * step) / steps)),
  );
  const anchorOf = (date: IsoDate) => (date === dates[0] ? "start" : date === dates.at(-1) ? "end" : "middle");
  return [...new Set(dates)].map((date) => (
    <text key={date} x={x(date)} y={height - 4} textAnchor={anchorOf(date)}>
      {words(date)}
    </text>
  ));
}
