import type { ReactNode } from "react";
import { classes } from "../ui/classes.ts";
import { Toasts } from "../ui/toast.tsx";
import { Brand } from "./brand.tsx";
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
