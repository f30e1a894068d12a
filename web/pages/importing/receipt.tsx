import { useHousehold } from "../../api/household.ts";
import { count, number } from "../../format/figures.ts";
import { accountTypeLabel } from "../../format/labels.ts";
import { Card } from "../../ui/card.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import type { Received } from "./import-all.ts";
import { unreadableWords } from "./skipped.ts";

/** What the last import brought to each account. */
export function Receipt({ accounts }: { accounts: Received[] }) {
  const known = useHousehold().accounts;
  return (
    <Card title="Imported">
      <List>
        {accounts.map(({ name, added, duplicates, files }) => {
          const account = known.find((each) => each.name === name);
          const facts = [
            account && accountTypeLabel(account.type),
            account?.currency,
            files > 1 && count(files, "file"),
            duplicates > 0 && `${number(duplicates)} already here`,
          ];
          const value = <span className="small">{count(added, "transaction")} added</span>;
          return <Row key={name} title={name} detail={facts.filter(Boolean).join(" · ")} value={value} />;
        })}
      </List>
      {accounts
        .flatMap(({ skipped }) => skipped)
        .map(({ id, file, lines }) => (
          <Callout key={id} tone="warn">
            {unreadableWords(lines)} of {file}. To add what is missing, correct the file and drop it again.
          </Callout>
        ))}
    </Card>
  );
}
