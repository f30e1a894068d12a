import { Link2, Unlink } from "lucide-react";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { List } from "../../../ui/list.tsx";
import { openTransaction } from "../list/use-filters.ts";
import { TransactionChoice } from "../transaction-choice.tsx";
import { TransactionRow } from "../transaction-row.tsx";
import { decideTransfer } from "../use-changes.ts";
import type { Subject } from "./subject.ts";

/** The other side of a transfer between the household's accounts, or the way to name it. */
export function TransferSection({ transaction, changes }: Subject) {
  const { id, amount, other_leg: other, can_be_linked } = transaction;
  const decide = (otherId: number, linked: boolean) => changes.make(() => decideTransfer(id, otherId, linked));
  if (other) {
    return (
      <section className="stack">
        <h3>{t("transactions.transfer.title", { isOut: amount < 0 })}</h3>
        <List>
          <TransactionRow line={other} open={() => openTransaction(other.id)} />
        </List>
        <div>
          <Button small icon={Unlink} onClick={() => decide(other.id, false)}>
            {t("transactions.transfer.unlink")}
          </Button>
        </div>
      </section>
    );
  }
  return (
    <section className="stack tight">
      <div>
        <DialogButton
          small
          icon={Link2}
          text={t("transactions.transfer.link")}
          title={t("transactions.transfer.which")}
          disabled={!can_be_linked}
        >
          <TransactionChoice
            among="list_transfer_partners"
            id={id}
            none={t("transactions.transfer.none")}
            onChoose={(other) => decide(other, true)}
          />
        </DialogButton>
      </div>
      <p className="quiet small">{t("transactions.transfer.hint", { can_be_linked })}</p>
    </section>
  );
}
