import type { ReactNode } from "react";
import { Link } from "wouter";
import styles from "./list.module.css";

/** `Row`s with a line between them. */
export function List({ children }: { children: ReactNode }) {
  return <ul className={styles.list}>{children}</ul>;
}

interface RowProps {
  icon?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** At the right, such as an amount. */
  value?: ReactNode;
  valueDetail?: ReactNode;
  actions?: ReactNode;
  /** Where a click anywhere on the row leads: an address, or something to do. */
  open?: string | (() => void);
  /** Under the row at its full width, such as a `Meter`. */
  children?: ReactNode;
}

export function Row({ icon, title, detail, value, valueDetail, actions, open, children }: RowProps) {
  return (
    <li className={styles.row}>
      {icon}
      <div className={styles.words}>
        <div className={styles.title}>{opener(title, open)}</div>
        {detail && <div className="quiet small">{detail}</div>}
      </div>
      {value !== undefined && (
        <div className={styles.value}>
          <div>{value}</div>
          {valueDetail && <div className="quiet small">{valueDetail}</div>}
        </div>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
      {children && <div className={styles.under}>{children}</div>}
    </li>
  );
}

function opener(title: ReactNode, open: RowProps["open"]): ReactNode {
  if (!open) return title;
  if (typeof open === "string") {
    return (
      <Link href={open} className={styles.open}>
        {title}
      </Link>
    );
  }
  return (
    <button type="button" className={styles.open} onClick={open}>
      {title}
    </button>
  );
}
