import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Link } from "wouter";
import styles from "./button.module.css";
import { classes } from "./classes.ts";
import { toastError } from "./toast.tsx";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
}

interface ButtonProps extends Look, Omit<ComponentProps<"button">, "onClick"> {
  /** If it gives a promise, the button is busy until that settles, and a failure is shown. */
  onClick?(): unknown;
  busy?: boolean;
}

/** A button. One with an icon and no text needs an `aria-label`. */
export function Button({ kind, small, icon: Icon, onClick, busy, children, ...rest }: ButtonProps) {
  const [isWaiting, setWaiting] = useState(false);
  const click = () => {
    if (isWaiting) return;
    const outcome = onClick?.();
    if (!(outcome instanceof Promise)) return;
    setWaiting(true);
    outcome.catch(toastError).finally(() => setWaiting(false));
  };
  return (
    <button
      type="button"
      title={rest["aria-label"]}
      {...rest}
      className={classes(lookOf({ kind, small }, children), rest.className)}
      aria-busy={busy || isWaiting || undefined}
      onClick={click}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

type LinkProps = Look & { to: string; children: ReactNode; onClick?: () => void };

/** A link that looks like a button. */
export function LinkButton({ to, icon: Icon, children, onClick, ...look }: LinkProps) {
  return (
    <Link href={to} onClick={onClick} className={lookOf(look, children)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

function lookOf({ kind = "plain", small }: Look, text: ReactNode): string {
  return classes(styles.button, styles[kind], small && styles.small, !text && styles.square);
}
