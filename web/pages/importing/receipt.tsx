import { useHousehold } from "../../api/household.ts";
import { accountTypeLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Callout } from "../../ui/states.tsx";
import type { Received } from "./import-all.ts";

/** What the last import brought to each account. */
export function Receipt({ accounts }: { accounts: Received[] }) {
  const known = useHousehold().accounts;
  return (
    <Card title={t("importing.imported")}>
      <List>
        {accounts.map(({ name, added, duplicates, files }) => {
          const account = known.find((each) => each.name === name);
          const facts = [
            account && accountTypeLabel(account.type),
            account?.currency,
            files > 1 && t("importing.files", { files }),
            duplicates > 0 && t("importing.known", { count: duplicates }),
          ];
          const value = <span className="small">{t("importing.added", { added })}</span>;
          return <Row key={name} title={name} detail={facts.filter(Boolean).join(" · ")} value={value} />;
        })}
      </List>
      {accounts
        .flatMap(({ skipped }) => skipped)
        .map(({ id, file, lines }) => (
          <Callout key={id} tone="warn">
            {t("importing.unreadable_in", { skipped: unreadableWords(lines), file })}
          </Callout>
        ))}
    </Card>
  );
}

/** Says which lines of a file were skipped, such as "1 unreadable transaction skipped, at line 4". */
export function unreadableWords(lines: number[]): string {
  const named = lines.slice(0, 5);
  return t("importing.unreadable", { count: lines.length, lines: named.join(", "), more: lines.length - named.length });
}
