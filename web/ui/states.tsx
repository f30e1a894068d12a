import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/request.ts";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import { classes, type Tone } from "./classes.ts";
import styles from "./states.module.css";

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** How many lines of placeholder hold its place. */
  lines?: number;
  children(data: Data): ReactNode;
}

/** Shows a query's data through `children`, a placeholder while it loads, or its error. */
export function Loaded<Data>({ query, lines, children }: LoadedProps<Data>) {
  if (query.error) return <Problem error={query.error} retry={query.refetch} />;
  return query.data === undefined ? <Loading lines={lines} /> : children(query.data);
}

export function Loading({ lines = 3 }: { lines?: number }) {
  return (
    <div className={styles.loading} role="progressbar" aria-label={t("common.loading")} aria-busy>
      {Array.from({ length: lines }, (_, line) => line).map((line) => (
        <span key={line} />
      ))}
    </div>
  );
}

export function Problem({ error, retry }: { error: unknown; retry?(): unknown }) {
  const again = retry && (
    <Button small onClick={retry}>
      {t("common.try_again")}
    </Button>
  );
  return (
    <div role="alert">
      <Callout tone="bad" action={again}>
        {messageOf(error)}
      </Callout>
    </div>
  );
}

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

/** A sentence or two that must not be missed. */
export function Callout({ tone, action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  const Icon = ICONS[tone ?? "info"];
  return (
    <div className={classes(styles.callout, tone && styles[tone])}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** A button that adds the first item. */
  action?: ReactNode;
  children?: ReactNode;
}

/** Says what would be here, and how to get it. */
export function Empty({ icon: Icon, title, action, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p className="quiet">{children}</p>}
      {action && <div className="inline">{action}</div>}
    </div>
  );
}
