import { createContext, type ReactNode, use } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import type { ShownFigure } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { categoryLabel, label } from "../../format/labels.ts";
import { type Evidence, EvidenceChip, FindingChip } from "./evidence.tsx";
import styles from "./markdown.module.css";
import { TracedFigure } from "./traced-figure.tsx";
import { writeOutDates } from "./written-dates.ts";

interface Props {
  text: string;
  figures?: ShownFigure[];
  evidence?: Evidence[];
}

// A figure is known by its place in the source, which parsing forgets. So its number goes in between two characters
// of private use, which Markdown treats as it would the digits.
const [OPEN, CLOSE] = ["\uE000", "\uE001"];
const FIGURE = String.raw`(?:[-−+]?\p{Sc})?${OPEN}\d+${CLOSE}(?:\s?[%\p{Sc}])?`;
// Only ids with a hyphen are replaced by their record's name: an id of one word may be an ordinary word.
const RECORD_ID = String.raw`\b[a-z][a-z0-9]*(?:-[a-z0-9]+)+\b`;
const SPECIAL = new RegExp(
  String.raw`(${FIGURE}|#\d+\b|\b[a-z]{1,3}_[0-9a-f]{10}\b|\b[a-z_]+\.[a-z_0-9]+\b|\b\d{4}-\d\d(?:-\d\d)?\b|${RECORD_ID})`,
  "u",
);

const Known = createContext<Required<Omit<Props, "text">>>({ figures: [], evidence: [] });

const heading = ({ children }: { children?: ReactNode }) => <p className={styles.heading}>{children}</p>;

const COMPONENTS: Components = {
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, heading])),
  img: ({ alt }) => alt,
  data: ({ value }) => <Special word={String(value)} />,
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div className={styles.table} tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};

// Any other element, a link above all, leaves only its text. HTML is never parsed, and shows as it was written.
const ELEMENTS = [
  ...Object.keys(COMPONENTS),
  ..."p br hr em strong del code pre blockquote ul ol li thead tbody tr th td".split(" "),
];
// A model writes "~€50" for about fifty.
const SYNTAX: Options["remarkPlugins"] = [[remarkGfm, { singleTilde: false }]];
const MARKING: Options["rehypePlugins"] = [() => markSpecials];

/** A model's Markdown. Nothing in it loads anything or leads outside the app. */
export default function Markdown({ text, figures = [], evidence = [] }: Props) {
  return (
    <div className={styles.prose}>
      <Known value={{ figures, evidence }}>
        <ReactMarkdown
          allowedElements={ELEMENTS}
          unwrapDisallowed
          remarkPlugins={SYNTAX}
          rehypePlugins={MARKING}
          components={COMPONENTS}
        >
          {withFigureMarks(text, figures)}
        </ReactMarkdown>
      </Known>
    </div>
  );
}

function withFigureMarks(text: string, figures: ShownFigure[]): string {
  return figures.reduceRight(
    (marked, { start, end, text: written }, index) =>
      marked.slice(start, end) === written ? marked.slice(0, start) + OPEN + index + CLOSE + marked.slice(end) : marked,
    text.replaceAll(OPEN, " ").replaceAll(CLOSE, " "),
  );
}

interface TreeNode {
  type: string;
  value?: string;
  children?: TreeNode[];
}

function markSpecials(node: TreeNode): void {
  node.children &&= node.children.flatMap((child) => {
    markSpecials(child);
    if (child.value === undefined) return child;
    return child.value
      .split(SPECIAL)
      .map((value, index) =>
        index % 2 === 0
          ? { type: "text", value }
          : { type: "element", tagName: "data", properties: { value }, children: [] },
      );
  });
}

/** A figure, a reference, a record, a category or a date, each as the rest of the app shows it. */
function Special({ word }: { word: string }) {
  const { figures, evidence } = use(Known);
  const { categories, names } = useHousehold();
  const [before, index, after] = word.split(new RegExp(`[${OPEN}${CLOSE}]`));
  const figure = index === undefined ? undefined : figures[Number(index)];
  if (figure) return <TracedFigure figure={figure} written={before + figure.text + after} />;
  const transaction = evidence.find(({ id }) => word === `#${id}`);
  if (transaction) return <EvidenceChip transaction={transaction} brief />;
  if (/^[a-z]+_[0-9a-f]{10}$/.test(word)) return <FindingChip reference={word} />;
  const record = Object.values(names)
    .flat()
    .find(({ id }) => id === word);
  if (record) return record.name || label(word);
  return categories.includes(word) ? categoryLabel(word) : writeOutDates(word);
}
