import { Info } from "lucide-react";
import styles from "./notes.module.css";

/** A tool's plain sentences on its result, set like `Notes`. One that is for the terminal alone arrives empty. */
export function Remarks({ sentences }: { sentences: readonly string[] }) {
  const shown = [...new Set(sentences)].filter(Boolean);
  if (shown.length === 0) return null;
  return (
    <ul className={styles.notes}>
      {shown.map((sentence) => (
        <li key={sentence}>
          <Info />
          <span>{sentence}</span>
        </li>
      ))}
    </ul>
  );
}
