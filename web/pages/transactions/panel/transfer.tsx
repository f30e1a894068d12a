import { Link2, Unlink } from "lucide-react";
import { useState } from "react";
import { useRead } from "../../../api/queries.ts";
import { Button } from "../../../ui/button.tsx";
import { DialogButton } from "../../../ui/dialog.tsx";
import { List } from "../../../ui/list.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { openTransaction } from "../list/use-filters.ts";
import { TransactionChoice } from "../transaction-choice.tsx";
import { TransactionRow } from "../transaction-row.tsx";
import { decideTransfer } from "../use-changes.ts";
import type { Subject } from "./subject.ts";

/** The other side of a transfer between the household's accounts, or the way to name it. */
export function TransferSection(subject: Subject) {
  const { id, amount, transfer_with: other, can_be_linked } = subject.transaction;
  if (other) {
    return (
      <section className="stack">
        <h3>{amount < 0 ? "Transfer to" : "Transfer from"}</h3>
        <List>
          <TransactionRow line={other} open={() => openTransaction(other.id)} />
        </List>
        <div>
          <Button small icon={Unlink} onClick={() => subject.changes.make(() => decideTransfer(id, other.id, false))}>
            Not a transfer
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
          text="Link as a transfer"
          title="Which is the other side?"
          disabled={!can_be_linked}
        >
          <Partners {...subject} />
        </DialogButton>
      </div>
      <p className="quiet small">
        {can_be_linked
          ? "Money moved between your own accounts is neither income nor spending."
          : "Your own category or split rules out a transfer. Take it back above to link one."}
      </p>
    </section>
  );
}

function Partners({ transaction: { id }, changes }: Subject) {
  const [q, setQuery] = useState("");
  return (
    <Loaded query={useRead("list_transfer_partners", { id, q })}>
      {({ partners }) => (
        <TransactionChoice
          lines={partners}
          none="No other account has a like amount going the other way within a month. If that account is not imported, change the category to “Between own accounts”."
          search={q}
          onSearch={setQuery}
          onChoose={(other) => changes.make(() => decideTransfer(id, other, true))}
        />
      )}
    </Loaded>
  );
}
