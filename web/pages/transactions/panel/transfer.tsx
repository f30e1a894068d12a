import { Link2, Unlink } from "lucide-react";
import { use, useState } from "react";
import { useRead } from "../../../api/queries.ts";
import { Button } from "../../../ui/button.tsx";
import { CloseDialog, DialogButton } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { List } from "../../../ui/list.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { openTransaction } from "../list/use-filters.ts";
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
  const close = use(CloseDialog);
  const link = (other: number) => {
    close?.();
    changes.make(() => decideTransfer(id, other, true)).catch(toastError);
  };
  return (
    <Loaded query={useRead("list_transfer_partners", { id, q })}>
      {({ count, partners }) => (
        <>
          <TextField
            bare
            type="search"
            label="Search"
            placeholder="Search by text or amount"
            value={q}
            onChange={({ target }) => setQuery(target.value)}
          />
          {count === 0 && (
            <p className="quiet">
              No other account has a like amount going the other way within a month. If that account is not imported,
              change the category to “Between own accounts”.
            </p>
          )}
          <List>
            {partners.map((line) => (
              <TransactionRow key={line.id} line={line} open={() => link(line.id)} />
            ))}
          </List>
        </>
      )}
    </Loaded>
  );
}
