import type { ReactNode } from "react";
import { Stat, Stats } from "../../ui/figures.tsx";
import styles from "./option.module.css";

interface Props {
  title: ReactNode;
  /** Its main figure, as a `Stat` takes it. */
  stat: [label: string, figure: ReactNode, note: ReactNode];
  children: ReactNode;
}

/** One of several choices that are compared, such as a repayment plan or a tax regime. */
export function Option({ title, stat: [label, figure, note], children }: Props) {
  return (
    <section className={`stack tight ${styles.option}`}>
      <h3>{title}</h3>
      <Stats>
        <Stat {...{ label, note }}>{figure}</Stat>
      </Stats>
      {children}
    </section>
  );
}
