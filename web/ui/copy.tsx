import { Copy } from "lucide-react";
import { Button } from "./button.tsx";
import styles from "./copy.module.css";
import { toast } from "./toast.tsx";

/** Text to paste elsewhere, such as a command or a key. `what` names it. */
export function Copyable({ what, text }: { what: string; text: string }) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast("Copied."));
  return (
    <div className={styles.copyable}>
      <pre>{text}</pre>
      <Button kind="quiet" small icon={Copy} aria-label={`Copy ${what}`} onClick={copy} />
    </div>
  );
}
