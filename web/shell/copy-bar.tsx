import { useState } from "react";
import { useHousehold } from "../api/household.ts";
import { act } from "../api/queries.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import styles from "./shell.module.css";

/** Asks whether a restored copy is the home now, and then says if its backups had to go elsewhere. */
export function CopyBar() {
  const [missingFolder, setMissingFolder] = useState<string | null>(null);
  const takeOver = async () => setMissingFolder((await act("take_over", {})).missingFolder);
  if (useHousehold().is_copy) {
    return (
      <section aria-label="Restored copy" className={styles.copy}>
        <span>
          <strong>This is a restored copy. Is it your home now?</strong> Until you say so, it syncs no bank, sends no
          alerts or digests, and keeps its backups to itself. Stop the original first.
        </span>
        <Button small kind="primary" onClick={takeOver}>
          This is my home now
        </Button>
      </section>
    );
  }
  return (
    missingFolder && (
      <section aria-label="Backup folder" className={styles.copy}>
        <span>
          <strong>{missingFolder} is not on this computer.</strong> Backups now stay on the same disk as your data.
        </span>
        <LinkButton small to="/settings/backups" onClick={() => setMissingFolder(null)}>
          Choose a folder
        </LinkButton>
      </section>
    )
  );
}
