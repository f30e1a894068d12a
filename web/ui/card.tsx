import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import styles from "./card.module.css";
import { classes } from "./classes.ts";

interface CardProps {
  title?: ReactNode;
  lead?: ReactNode;
  /** Buttons or a link, at the title's right. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One subject of a page. Its children stand one under another. */
export function Card({ title, lead, actions, className, children }: CardProps) {
  return (
    <section className={classes(styles.card, "stack", className)}>
      {title && (
        <header className={styles.header}>
          <div>
            <h2>{title}</h2>
            {lead && <p className="quiet small">{lead}</p>}
          </div>
          {actions && <div className="inline">{actions}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

/** A link from a summary card to its whole page. */
export function MoreLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link href={to} className={styles.more}>
      {children}
      <ChevronRight />
    </Link>
  );
}
