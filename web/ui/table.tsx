import type { ReactNode } from "react";
import { classes } from "./classes.ts";
import styles from "./table.module.css";

export interface Column<Line> {
  heading: string;
  cell(line: Line): ReactNode;
  /** Aligned right, for figures. */
  figure?: boolean;
  /** Left out on a phone. */
  minor?: boolean;
}

interface TableProps<Line> {
  /** What the table is, for a screen reader. */
  label: string;
  lines: readonly Line[];
  columns: Column<Line>[];
  keyOf(line: Line, index: number): string | number;
}

/** A table that scrolls sideways within its card when it must. */
export function Table<Line>({ label, lines, columns, keyOf }: TableProps<Line>) {
  const classOf = ({ figure, minor }: Column<Line>) => classes(figure && styles.figure, minor && "wide-only");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className={styles.frame} aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.heading} scope="col" className={classOf(column)}>
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={keyOf(line, index)}>
              {columns.map((column) => (
                <td key={column.heading} className={classOf(column)}>
                  {column.cell(line)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
