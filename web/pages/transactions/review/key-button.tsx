import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { useKeys } from "../use-keys.ts";
import styles from "./review.module.css";

const SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→" };

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & { keyName: string; text: ReactNode; onPress(): unknown };

/** A button that a key presses too. It shows that key wherever there is a keyboard. */
export function KeyButton({ keyName, text, onPress, ...button }: Props) {
  useKeys({ [keyName]: button.disabled ? undefined : onPress });
  return (
    <Button {...button} aria-keyshortcuts={keyName} onClick={onPress}>
      {text}
      <kbd className={styles.key} aria-hidden>
        {SIGNS[keyName] ?? keyName.toUpperCase()}
      </kbd>
    </Button>
  );
}
