import { Copy } from "lucide-react";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import styles from "./copy.module.css";
import { toast } from "./toast.tsx";

/** Text to paste elsewhere, such as a command or a key. `what` is a case of `common.copy`, or a name. */
export function Copyable({ what = "command", text }: { what?: string; text: string }) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast(t("common.copied")));
  return (
    <div className={styles.copyable}>
      <pre>{text}</pre>
      <Button kind="quiet" small icon={Copy} aria-label={t("common.copy", { what })} onClick={copy} />
    </div>
  );
}
