import { Trash2 } from "lucide-react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { categoryLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import { TransactionChoice } from "./transaction-choice.tsx";

type Line = ActionResult<"list_removed_transactions">[number];

/** The transactions that are in no total: those that the user removed, and edited ones that the bank dropped. */
export function RemovedTransactions() {
  return (
    <Loaded query={useRead("list_removed_transactions", {})}>
      {(lines) => (
        <>
          {lines.length === 0 && (
            <Card>
              <Empty icon={Trash2} title={t("transactions.removed.none")} />
            </Card>
          )}
          <Section kind="dropped" lines={lines.filter(({ dropped }) => dropped)} />
          <Section kind="removed" lines={lines.filter(({ dropped }) => !dropped)} />
        </>
      )}
    </Loaded>
  );
}

function Section({ kind, lines }: { kind: "dropped" | "removed"; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <Card title={t(`transactions.${kind}.title`)}>
      <p className="quiet small">{t(`transactions.${kind}.lead`)}</p>
      <List>
        {lines.map((line) => (
          <Row
            key={line.id}
            title={line.merchant}
            detail={detailOf(line)}
            value={<Money value={line.amount} currency={line.currency} signed />}
            actions={line.dropped ? <MoveEdits {...line} /> : <Restore {...line} />}
          />
        ))}
      </List>
    </Card>
  );
}

function detailOf({ date, account, category, tags, note }: Line): string {
  return [day(date), account, categoryLabel(category), ...tags.map((tag) => `#${tag}`), note]
    .filter(Boolean)
    .join(" · ");
}

function Restore({ id, merchant }: Line) {
  const restore = async () => {
    await act("restore_transactions", { ids: [id] });
    toast(t("transactions.removed.back", { merchant }), () => act("remove_transactions", { ids: [id] }));
  };
  return (
    <Button small aria-label={t("transactions.restore", { merchant })} onClick={restore}>
      {t("common.restore")}
    </Button>
  );
}

function MoveEdits({ id }: Line) {
  const move = async (to: number) => {
    await act("move_transaction_edits", { from: id, to });
    toast(t("transactions.dropped.moved"));
  };
  return (
    <DialogButton small text={t("transactions.dropped.move")} title={t("transactions.dropped.which")}>
      <TransactionChoice among="list_possible_twins" id={id} none={t("transactions.dropped.no_twin")} onChoose={move} />
    </DialogButton>
  );
}
