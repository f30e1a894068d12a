import { FileUp } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { rich, t } from "../../messages/text.ts";
import { classes } from "../../ui/classes.ts";
import styles from "./drop-zone.module.css";

/** Takes files that are chosen, or dropped anywhere on the page: a near miss would otherwise open the file. */
export function DropZone({ onFiles, small }: { onFiles(files: File[]): void; small?: boolean }) {
  const [isOver, setOver] = useState(false);
  const follow = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return (
    <label className={classes(styles.zone, isOver && styles.over, small && styles.small)}>
      <FileUp />
      <strong>{rich("importing.drop", { u: (text) => <u>{text}</u> })}</strong>
      <span className="quiet small">{t("importing.formats")}</span>
      <input
        type="file"
        multiple
        className="unseen"
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
