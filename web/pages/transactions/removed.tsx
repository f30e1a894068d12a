import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, useRead } from "../../api/queries.ts";
import { day } from "../../format/dates.ts";
import { categoryLabel } from "../../format/labels.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Money } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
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
              <Empty icon={Trash2} title="Nothing is removed" />
            </Card>
          )}
          <Section title="Dropped by the bank" lines={lines.filter(({ dropped }) => dropped)} Action={MoveEdits}>
            You had edited these, and the bank no longer shows them. Your edits go to the posted charge if it turns up.
          </Section>
          <Section title="Removed by you" lines={lines.filter(({ dropped }) => !dropped)} Action={Restore}>
            These are in no total, and no import or sync brings them back.
          </Section>
        </>
      )}
    </Loaded>
  );
}

interface SectionProps {
  title: string;
  lines: Line[];
  Action(line: Line): ReactNode;
  children: ReactNode;
}

function Section({ title, lines, Action, children }: SectionProps) {
  if (lines.length === 0) return null;
  return (
    <Card title={title}>
      <p className="quiet small">{children}</p>
      <List>
        {lines.map((line) => (
          <Row
            key={line.id}
            title={line.merchant}
            detail={detailOf(line)}
            value={<Money value={line.amount} currency={line.currency} signed />}
            actions={<Action {...line} />}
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
    toast(`${merchant} is back.`, () => act("remove_transactions", { ids: [id] }));
  };
  return (
    <Button small aria-label={`Restore ${merchant}`} onClick={() => restore().catch(toastError)}>
      Restore
    </Button>
  );
}

function MoveEdits({ id }: Line) {
  return (
    <DialogButton small text="Move edits" title="Which transaction did it become?">
      <Twins id={id} />
    </DialogButton>
  );
}

function Twins({ id }: { id: number }) {
  const [q, setQuery] = useState("");
  const move = async (to: number) => {
    await act("move_transaction_edits", { from: id, to });
    toast("Your edits have moved.");
  };
  return (
    <Loaded query={useRead("list_possible_twins", { id, q })}>
      {(twins) => (
        <TransactionChoice
          lines={twins}
          none="Its account has no such transaction in the five weeks after it."
          search={q}
          onSearch={setQuery}
          onChoose={move}
        />
      )}
    </Loaded>
  );
}
