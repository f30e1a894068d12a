import { X } from "lucide-react";
import { t } from "../../messages/text.ts";
import styles from "./chip.module.css";

/** Something that is set, such as a filter or a tag. A click takes it off. */
export function Chip({ text, onRemove }: { text: string; onRemove(): void }) {
  const label = t("transactions.remove_named", { name: text });
  return (
    <button type="button" className={styles.chip} aria-label={label} onClick={onRemove}>
      <span className="clip">{text}</span>
      <X />
    </button>
  );
}
