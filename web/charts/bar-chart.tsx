import { scaleBand } from "d3-scale";
import { useState } from "react";
import { Link } from "wouter";
import { money } from "../format/figures.ts";
import { t } from "../messages/text.ts";
import styles from "./chart.module.css";
import { AmountAxis, amountScale, ChartFrame, Legend, MARGIN, Tip } from "./frame.tsx";

/** The bars of one month or year: a value for each series, null where it is unknown. */
interface BarGroup {
  /** Unique, such as "March 2026". */
  title: string;
  /** Under the bars, such as "Mar". */
  tick: string;
  values: (number | null)[];
  /** Where a click on each bar leads. */
  links?: string[];
  /** Drawn faint, as for a month that is not complete. */
  faint?: boolean;
}

interface Props {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  series: { name: string; color: string }[];
  groups: BarGroup[];
  currency: string;
  height?: number;
}

const WIDEST_BAR = 28;
const TICK_ROOM = 40;

/** Amounts side by side. */
export function BarChart({ height = 220, ...chart }: Props) {
  return (
    <div className="stack tight">
      <ChartFrame height={height}>{(width) => <Plot {...chart} width={width} height={height} />}</ChartFrame>
      {chart.series.length > 1 && <Legend items={chart.series} />}
    </div>
  );
}

function Plot({ label, series, groups, currency, width, height }: Props & { width: number; height: number }) {
  const [pointed, setPointed] = useState<BarGroup>();
  const y = amountScale([0, ...groups.flatMap(({ values }) => values.map((value) => value ?? 0))], height);
  const slots = scaleBand(
    groups.map(({ title }) => title),
    [MARGIN.left, width - MARGIN.right],
  );
  const middleOf = ({ title }: BarGroup) => (slots(title) ?? 0) + slots.bandwidth() / 2;
  const barWidth = Math.min(WIDEST_BAR, (slots.bandwidth() * 0.72) / series.length);
  const tickStep = Math.ceil(TICK_ROOM / slots.bandwidth());
  const linesOf = ({ values }: BarGroup) =>
    series.map((each, index) => {
      const value = values[index] ?? null;
      return { ...each, value, text: value === null ? t("common.unknown") : money(value, currency) };
    });

  const barsOf = (group: BarGroup) =>
    linesOf(group).map(({ name, color, value, text }, index) => {
      if (value === null) return null;
      const box = {
        x: (index - series.length / 2) * barWidth,
        y: y(Math.max(0, value)),
        height: Math.abs(y(value) - y(0)),
      };
      const bar = (
        <rect key={name} {...box} width={Math.max(1, barWidth - 1.5)} rx={Math.min(3, barWidth / 4)} fill={color} />
      );
      const link = group.links?.[index];
      if (!link) return bar;
      return (
        <Link key={name} href={link} aria-label={`${name}, ${group.title}: ${text}`}>
          {bar}
        </Link>
      );
    });

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: no HTML element can hold a drawing's links. */}
      <svg {...{ width, height }} role="group" aria-label={label} onPointerLeave={() => setPointed(undefined)}>
        <AmountAxis scale={y} width={width} currency={currency} />
        {groups.map((group, index) => (
          <g key={group.title} transform={`translate(${middleOf(group)} 0)`} onPointerEnter={() => setPointed(group)}>
            <rect x={-slots.bandwidth() / 2} width={slots.bandwidth()} height={height} className={styles.slot} />
            <g opacity={group.faint ? 0.45 : 1}>{barsOf(group)}</g>
            {(groups.length - 1 - index) % tickStep === 0 && (
              <text y={height - 4} textAnchor="middle">
                {group.tick}
              </text>
            )}
          </g>
        ))}
      </svg>
      {pointed && <Tip x={middleOf(pointed)} width={width} title={pointed.title} lines={linesOf(pointed)} />}
    </>
  );
}
