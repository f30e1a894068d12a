import { RefreshCw } from "lucide-react";
import { day, moment } from "../../../format/dates.ts";
import { messageOf } from "../../../format/sentences.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { Callout } from "../../../ui/states.tsx";
import { AccountRow } from "./account-row.tsx";
import { FinishVisit, Renew, Unlink } from "./link-actions.tsx";
import { type BankLink, type Banks, syncNow } from "./sync-now.ts";

const STATES = {
  ok: ["good", "Linked"],
  expiring: ["warn", "Consent ends soon"],
  failing: ["bad", "Failing"],
  needs_consent: ["bad", "Needs your consent"],
  pending: ["warn", "Waiting for consent"],
} as const;

/** One link: how it stands, its accounts, and what can be done with it. */
export function LinkCard({ link, banks }: { link: BankLink; banks: Banks }) {
  const { id, state, lastSyncAt, consentUntil, message } = link;
  const [tone, words] = STATES[state];
  const provider = banks.providers.find(({ name }) => name === link.provider);
  const facts = [
    `Through ${link.service}`,
    lastSyncAt ? `synced ${moment(lastSyncAt)}` : "not synced yet",
    consentUntil && `consent until ${day(consentUntil)}`,
  ];
  return (
    <Card title={link.label} lead={facts.filter(Boolean).join(" · ")} actions={<Badge tone={tone}>{words}</Badge>}>
      {message && <Callout tone={tone === "bad" ? tone : undefined}>{messageOf(message)}</Callout>}
      {link.accounts.length > 0 && (
        <List>
          {link.accounts.map((account) => (
            <AccountRow key={account.id} account={account} />
          ))}
        </List>
      )}
      <div className="inline">
        {state !== "pending" && (
          <Button small icon={RefreshCw} onClick={() => syncNow(id)}>
            Sync now
          </Button>
        )}
        {link.visitOpen && <FinishVisit id={id} needsAddress={link.needsAddress} />}
        <Renew link={link} tokenUrl={provider?.keys.length === 0 ? banks.tokenUrl : undefined} />
        <Unlink link={link} />
      </div>
    </Card>
  );
}
