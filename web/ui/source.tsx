import { t } from "../messages/text.ts";
import { Badge } from "./figures.tsx";

/** The law that a rule comes from, and whether the rule was checked against its text. */
export function Source({ source, confirmed }: { source: string; confirmed: boolean }) {
  return (
    <p className="inline quiet small">
      {source}
      <Badge tone={confirmed ? "good" : "warn"}>{confirmed ? t("common.confirmed") : t("common.unconfirmed")}</Badge>
    </p>
  );
}
