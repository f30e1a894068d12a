import { type ReactNode, useState } from "react";
import { useHousehold } from "../api/household.ts";
import { act } from "../api/queries.ts";
import { rich, t } from "../messages/text.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import styles from "./shell.module.css";

const strong = (text: ReactNode) => <strong>{text}</strong>;

/** Asks whether a restored copy is the home now, and then says if its backups had to go elsewhere. */
export function CopyBar() {
  const [missingFolder, setMissingFolder] = useState<string | null>(null);
  const takeOver = async () => setMissingFolder((await act("take_over", {})).missingFolder);
  if (useHousehold().is_copy) {
    return (
      <section aria-label={t("common.copy_bar")} className={styles.copy}>
        <span>{rich("common.is_copy", { strong })}</span>
        <Button small kind="primary" onClick={takeOver}>
          {t("common.take_over")}
        </Button>
      </section>
    );
  }
  return (
    missingFolder && (
      <section aria-label={t("common.backup_folder")} className={styles.copy}>
        <span>{rich("common.folder_elsewhere", { folder: missingFolder, strong })}</span>
        <LinkButton small to="/settings/backups" onClick={() => setMissingFolder(null)}>
          {t("common.choose_folder")}
        </LinkButton>
      </section>
    )
  );
}
