import { type SankeyNode, sankey } from "d3-sankey";
import { Link } from "wouter";
import { money, percent } from "../format/figures.ts";
import { classes } from "../ui/classes.ts";
import styles from "./flow-chart.module.css";
import { ChartFrame } from "./frame.tsx";

/** Money that comes in, or goes out. */
export interface FlowBand {
  name: string;
  value: number;
  /** In percent. */
  share?: number | null;
  color: string;
  /** Where a click on it leads. */
  link: string;
}

interface Props {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  sources: FlowBand[];
  uses: FlowBand[];
  currency: string;
}

type Node = SankeyNode<{ band?: FlowBand }, object>;

const BAR = 10;
// Each band has this much room for its two lines of text, however thin it is.
const GAP = 34;
const MONEY_HEIGHT = 230;
const LABEL_ROOM = 170;
const ROOMY = 640;
const NAME_LENGTH = 24;

/** Money flowing from its sources, through one pot, to its uses. Both sides must add up to the same. */
export function FlowChart(chart: Props) {
  const height = MONEY_HEIGHT + GAP * Math.max(chart.sources.length, chart.uses.length);
  return <ChartFrame height={height}>{(width) => <Plot {...chart} width={width} height={height} />}</ChartFrame>;
}

function Plot({ label, sources, uses, currency, width, height }: Props & { width: number; height: number }) {
  // On a phone there is no room beside the drawing, so the names stand on their bands.
  const margin = width >= ROOMY ? LABEL_ROOM : 0;
  const pot = sources.length;
  const { nodes, links } = sankey<{ band?: FlowBand }, object>()
    .nodeWidth(BAR)
    .nodePadding(GAP)
    // Without relaxing, each column is spread evenly about the middle.
    .iterations(0)
    .nodeSort(null)
    .linkSort(null)
    .extent([
      [margin, GAP / 2],
      [width - margin, height - GAP / 2],
    ])({
    nodes: [...sources.map((band) => ({ band })), {}, ...uses.map((band) => ({ band }))],
    links: [
      ...sources.map(({ value }, place) => ({ source: place, target: pot, value })),
      ...uses.map(({ value }, place) => ({ source: pot, target: pot + 1 + place, value })),
    ],
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: no HTML element can hold a drawing's links.
    <svg
      {...{ width, height }}
      role="group"
      aria-label={label}
      className={classes(styles.chart, margin === 0 && styles.narrow)}
    >
      {links.map(({ source, target, y0 = 0, y1 = 0, width: thickness = 0 }, place) => {
        const [from, to] = [source as Node, target as Node];
        const node = place < pot ? from : to;
        const { name, value, share, color, link } = node.band as FlowBand;
        const box = boxOf(node);
        const isLeftOfBar = place < pot === margin > 0;
        const x = isLeftOfBar ? box.x - 7 : box.x + BAR + 7;
        const figure = money(value, currency);
        return (
          <Link key={link} href={link} style={{ color }}>
            {name.length > NAME_LENGTH && <title>{name}</title>}
            <path d={ribbon(from.x1 ?? 0, y0, to.x0 ?? 0, y1, Math.max(1, thickness))} />
            <rect {...box} rx={2} />
            <text y={box.y + box.height / 2 - 3} textAnchor={isLeftOfBar ? "end" : "start"}>
              <tspan x={x} className={styles.name}>
                {name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 1)}…` : name}
              </tspan>{" "}
              <tspan x={x} dy={15}>
                {figure}
                {typeof share === "number" && ` · ${percent(share, { decimals: share < 1 ? 1 : 0 })}`}
              </tspan>
            </text>
          </Link>
        );
      })}
      <rect {...boxOf(nodes[pot] as Node)} className={styles.pot} />
    </svg>
  );
}

function boxOf({ x0 = 0, y0 = 0, y1 = 0 }: Node) {
  return { x: x0, y: y0, width: BAR, height: Math.max(2, y1 - y0) };
}

// An outline, because a thick stroke along a steep curve folds over itself on a narrow screen.
function ribbon(x0: number, y0: number, x1: number, y1: number, thickness: number): string {
  const [middle, half] = [(x0 + x1) / 2, thickness / 2];
  const upper = `M${x0} ${y0 - half}C${middle} ${y0 - half} ${middle} ${y1 - half} ${x1} ${y1 - half}`;
  return `${upper}V${y1 + half}C${middle} ${y1 + half} ${middle} ${y0 + half} ${x0} ${y0 + half}Z`;
}
