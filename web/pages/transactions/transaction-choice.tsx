import { use, useState } from "react";
import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { CloseDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toastError } from "../../ui/toast.tsx";
import { TransactionRow } from "./transaction-row.tsx";

interface Props {
  /** The action that lists the candidates for the transaction `id`. */
  among: "list_transfer_partners" | "list_possible_twins";
  id: number;
  /** What to say when there is no candidate. */
  none: string;
  onChoose(id: number): Promise<unknown>;
}

/** Transactions to search and choose one from, in a dialog that the choice closes. */
export function TransactionChoice({ among, id, none, onChoose }: Props) {
  const close = use(CloseDialog);
  const [q, setQuery] = useState("");
  const choose = (chosen: number) => {
    close?.();
    onChoose(chosen).catch(toastError);
  };
  return (
    <Loaded query={useRead(among, { id, q })}>
      {(lines) => (
        <>
          <TextField
            bare
            type="search"
            label={t("transactions.search")}
            placeholder={t("transactions.search_choice")}
            value={q}
            onChange={({ target }) => setQuery(target.value)}
          />
          {lines.length === 0 && <p className="quiet">{none}</p>}
          <List>
            {lines.map((line) => (
              <TransactionRow key={line.id} line={line} open={() => choose(line.id)} />
            ))}
          </List>
        </>
      )}
    </Loaded>
  );
}
