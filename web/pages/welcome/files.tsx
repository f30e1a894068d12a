import { Landmark, Sparkles } from "lucide-react";
import { useHousehold } from "../../api/household.ts";
import { enterDemo } from "../../api/session.ts";
import { t } from "../../messages/text.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Importer } from "../importing/importer.tsx";
import { useUploads } from "../importing/use-uploads.ts";
import type { Restored } from "./restore.tsx";
import { RestoreCard } from "./restore.tsx";

export function FilesStep({ next, onRestored }: { next(): void; onRestored(restored: Restored): void }) {
  const { accounts } = useHousehold();
  const uploads = useUploads();
  const waiting = uploads.list.length;
  return (
    <>
      <Importer uploads={uploads} />
      {accounts.length > 0 && (
        <div className="inline">
          <Button kind={waiting > 0 ? "plain" : "primary"} onClick={next}>
            {t("welcome.continue", { files: waiting })}
          </Button>
          {waiting === 0 && <LinkButton to="/spending">{t("welcome.spending")}</LinkButton>}
        </div>
      )}
      {waiting + uploads.receipt.length === 0 && <OtherWays />}
      {waiting + accounts.length === 0 && <RestoreCard onRestored={onRestored} />}
    </>
  );
}

function OtherWays() {
  return (
    <>
      <p className="quiet small">{t("welcome.where")}</p>
      <div className="tiles">
        <Card title={t("welcome.demo")} lead={t("welcome.demo_lead")}>
          <div className="inline">
            <Button icon={Sparkles} onClick={enterDemo}>
              {t("welcome.try_demo")}
            </Button>
          </div>
        </Card>
        <Card title={t("welcome.bank")} lead={t("welcome.bank_lead")}>
          <div className="inline">
            <LinkButton icon={Landmark} to="/settings/banks">
              {t("banks.link")}
            </LinkButton>
          </div>
        </Card>
      </div>
    </>
  );
}
