import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { useHousehold } from "../api/household.ts";
import { t } from "../messages/text.ts";
import { LinkButton } from "./button.tsx";
import { EmptyCard } from "./cards.tsx";

/** Shows its children once there is an account, and until then `promise`: what a bank file will bring. */
export function NeedsData({ promise, children }: { promise: string; children: ReactNode }) {
  if (useHousehold().accounts.length > 0) return children;
  const start = (
    <LinkButton kind="primary" to="/welcome">
      {t("common.add_files")}
    </LinkButton>
  );
  return <EmptyCard icon={FileUp} title={t("common.nothing_yet")} hint={promise} action={start} />;
}
