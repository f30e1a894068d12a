import { RefreshCw } from "lucide-react";
import { day, moment } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { List } from "../../../ui/list.tsx";
import { Callout } from "../../../ui/states.tsx";
import { AccountRow } from "./account-row.tsx";
import { FinishVisit, Renew, Unlink } from "./link-actions.tsx";
import { type BankLink, type Banks, syncNow } from "./sync-now.ts";

const TONES = { ok: "good", expiring: "warn", failing: "bad", needs_consent: "bad", pending: "warn" } as const;

/** One link: how it stands, its accounts, and what can be done with it. */
export function LinkCard({ link, banks }: { link: BankLink; banks: Banks }) {
  const { id, state, lastSyncAt, consentUntil, message } = link;
  const [tone, words] = [TONES[state], t("banks.state", { state })];
  const provider = banks.providers.find(({ name }) => name === link.provider);
  const facts = [
    t("banks.through", { service: link.service }),
    lastSyncAt ? t("banks.synced_at", { when: moment(lastSyncAt) }) : t("banks.never_synced"),
    consentUntil && t("banks.consent_until", { date: day(consentUntil) }),
  ];
  return (
    <Card title={link.label} lead={facts.filter(Boolean).join(" · ")} actions={<Badge tone={tone}>{words}</Badge>}>
      {message && <Callout tone={tone === "bad" ? tone : undefined}>{message}</Callout>}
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
            {t("banks.sync_now")}
          </Button>
        )}
        {link.visitOpen && <FinishVisit id={id} needsAddress={link.needsAddress} />}
        <Renew link={link} tokenUrl={provider?.keys.length === 0 ? banks.tokenUrl : undefined} />
        <Unlink link={link} />
      </div>
    </Card>
  );
}
