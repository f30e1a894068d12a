import type { ActionResult } from "../../../functions/api-types.ts";
import { moment } from "../../format/dates.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Page } from "../../ui/page.tsx";

export type Restored = ActionResult<"restore_backup">;

/** What a restore brought, and what has to be connected again. */
export function RestoredPage({ created, lost }: Restored) {
  const toDo = [
    [lost.heldTokens, "Tokens held back until you turn them on in Settings"],
    [lost.devices, "Devices to pair again"],
    [lost.clients, "Apps to connect again"],
  ] as const;
  return (
    <Page title="Your household is back" lead={`From the backup of ${moment(created)}.`}>
      <Card title="What to connect again">
        <p>The keys of models and of bank services are in no backup. Enter yours again in Settings.</p>
        {toDo.map(
          ([names, what]) =>
            names.length > 0 && (
              <p key={what}>
                {what}: <strong>{names.join(", ")}</strong>
              </p>
            ),
        )}
        <div className="inline">
          <LinkButton kind="primary" to="/">
            See my household
          </LinkButton>
        </div>
      </Card>
    </Page>
  );
}
