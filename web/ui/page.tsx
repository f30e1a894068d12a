import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { Link, Redirect, useLocation } from "wouter";
import styles from "./page.module.css";
import { Loading } from "./states.tsx";

interface PageProps {
  title: string;
  /** A line under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page: its heading, then its cards one under another. */
export function Page({ title, lead, actions, children }: PageProps) {
  return (
    <div className="stack">
      <title>{`${title} · Household Coach`}</title>
      <header className={styles.header}>
        <div>
          <h1>{title}</h1>
          {lead && <p className="quiet">{lead}</p>}
        </div>
        {actions && <div className="inline">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export interface Tab {
  /** The whole path. Longer paths under it show the same tab. */
  path: string;
  label: string;
  content: ReactNode;
}

/** A page of several views, each with its own address. The first is the page's own. `query` goes along to each. */
export function TabbedPage({ tabs, query, ...page }: Omit<PageProps, "children"> & { tabs: Tab[]; query?: string }) {
  const [location] = useLocation();
  const current = tabs.findLast(({ path }) => location === path || location.startsWith(`${path}/`));
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    if (current?.path)
      bar.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current?.path]);
  if (!current) return <Redirect to={tabs[0]?.path ?? "/"} replace />;
  return (
    <Page {...page}>
      <nav ref={bar} className={styles.tabs} aria-label={page.title}>
        {tabs.map(({ path, label }) => (
          <Link
            key={path}
            href={query ? `${path}?${query}` : path}
            aria-current={path === current.path ? "page" : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>{current.content}</Suspense>
    </Page>
  );
}
