import type { ActionResult } from "../../../functions/api-types.ts";
import { moment } from "../../format/dates.ts";
import { rich, t } from "../../messages/text.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Page } from "../../ui/page.tsx";

export type Restored = ActionResult<"restore_backup">;

/** What a restore brought, and what has to be connected again. */
export function RestoredPage({ created, lost }: Restored) {
  const toDo = (["heldTokens", "devices", "clients"] as const).filter((kind) => lost[kind].length > 0);
  return (
    <Page title={t("welcome.back")} lead={t("welcome.back_lead", { created: moment(created) })}>
      <Card title={t("welcome.again")}>
        <p>{t("welcome.keys")}</p>
        {toDo.map((kind) => (
          <p key={kind}>{rich(`welcome.${kind}`, { names: <strong>{lost[kind].join(", ")}</strong> })}</p>
        ))}
        <div className="inline">
          <LinkButton kind="primary" to="/">
            {t("welcome.see")}
          </LinkButton>
        </div>
      </Card>
    </Page>
  );
}
