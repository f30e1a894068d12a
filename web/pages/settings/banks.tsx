import { Landmark, Plus, RefreshCw } from "lucide-react";
import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { LinkCard } from "./banks/link-card.tsx";
import { NewLink } from "./banks/new-link.tsx";
import { Returned } from "./banks/returned.tsx";
import { type Banks, syncNow } from "./banks/sync-now.ts";

export default function BanksSettings() {
  return <Loaded query={useRead("read_banks", {})}>{(banks) => <Links banks={banks} />}</Loaded>;
}

function Links({ banks }: { banks: Banks }) {
  const { links } = banks;
  const actions = (
    <>
      {links.length > 1 && (
        <Button icon={RefreshCw} onClick={() => syncNow()}>
          {t("banks.sync_all")}
        </Button>
      )}
      <DialogButton kind="primary" icon={Plus} text={t("banks.link")} title={t("banks.link")}>
        <NewLink banks={banks} />
      </DialogButton>
    </>
  );
  return (
    <>
      <Card title={t("banks.title")} lead={t("banks.lead")} actions={actions}>
        {links.length === 0 && (
          <Empty icon={Landmark} title={t("banks.none")}>
            {t("banks.why")}
          </Empty>
        )}
      </Card>
      <Returned />
      {links.map((link) => (
        <LinkCard key={link.id} link={link} banks={banks} />
      ))}
    </>
  );
}
