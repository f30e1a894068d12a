import { Landmark, Plus, RefreshCw } from "lucide-react";
import { useRead } from "../../api/queries.ts";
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
          Sync all
        </Button>
      )}
      <DialogButton kind="primary" icon={Plus} text="Link a bank" title="Link a bank">
        <NewLink banks={banks} />
      </DialogButton>
    </>
  );
  return (
    <>
      <Card
        title="Bank links"
        lead="Linked banks are read once a day. A link can read, and never pay."
        actions={actions}
      >
        {links.length === 0 && (
          <Empty icon={Landmark} title="No bank is linked">
            Link a bank, and its transactions and balances arrive without a file. Those that you have imported already
            are not added twice.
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
