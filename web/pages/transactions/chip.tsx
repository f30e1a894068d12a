import { X } from "lucide-react";
import styles from "./chip.module.css";

/** Something that is set, such as a filter or a tag. A click takes it off. */
export function Chip({ text, onRemove }: { text: string; onRemove(): void }) {
  return (
    <button type="button" className={styles.chip} aria-label={`Remove ${text}`} onClick={onRemove}>
      <span className="clip">{text}</span>
      <X />
    </button>
  );
}
