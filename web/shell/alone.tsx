import type { ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import { Toasts } from "../ui/toast.tsx";

import styles from "./shell.module.css";

/** A narrow page with no menu, for before the household is known. */
export function Alone({ children }: { children: ReactNode }) {
  return (
    <main className={classes("stack", styles.alone)}>
      <Brand />
      {children}
      <Toasts />
    </main>
  );
}

/** The product's icon and name, here and at the top of the menu. */
export function Brand() {
  return (
    <span className={styles.brand}>
      <img src="/icon.svg" alt="" width="24" height="24" /> Household Coach
    </span>
  );
}
