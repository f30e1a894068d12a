import { type ComponentProps, use } from "react";
import { CloseDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/list.tsx";
import { toastError } from "../../ui/toast.tsx";
import { TransactionRow } from "./transaction-row.tsx";

interface Props {
  lines: ComponentProps<typeof TransactionRow>["line"][];
  /** What to say when there are no lines. */
  none: string;
  search: string;
  onSearch(text: string): void;
  onChoose(id: number): Promise<unknown>;
}

/** Transactions to search and choose one from, in a dialog that the choice closes. */
export function TransactionChoice({ lines, none, search, onSearch, onChoose }: Props) {
  const close = use(CloseDialog);
  const choose = (id: number) => {
    close?.();
    onChoose(id).catch(toastError);
  };
  return (
    <>
      <TextField
        bare
        type="search"
        label="Search"
        placeholder="Search by text or amount"
        value={search}
        onChange={({ target }) => onSearch(target.value)}
      />
      {lines.length === 0 && <p className="quiet">{none}</p>}
      <List>
        {lines.map((line) => (
          <TransactionRow key={line.id} line={line} open={() => choose(line.id)} />
        ))}
      </List>
    </>
  );
}
