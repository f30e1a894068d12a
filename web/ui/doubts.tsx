import { Link } from "wouter";
import type { ActionResult } from "../../functions/api-types.ts";
import { transactionsLink } from "../api/links.ts";
import { act, useRead } from "../api/queries.ts";
import { day } from "../format/dates.ts";
import { accountTypeLabel } from "../format/labels.ts";
import { t } from "../messages/text.ts";
import { Button } from "./button.tsx";
import { MoreLink } from "./card.tsx";
import { ListCard } from "./cards.tsx";
import { Money } from "./figures.tsx";
import { Row } from "./list.tsx";
import { Problem } from "./states.tsx";
import { toast } from "./toast.tsx";

type Doubt = ActionResult<"read_doubts">["doubts"][number];

interface Props {
  most?: number;
  scope?: { account?: string; member?: string };
}

/** The questions whose answers would move the totals, each with its answers one tap away. With none, it takes no room. */
export function Doubts({ most = 3, scope }: Props) {
  const { data, error, refetch } = useRead("read_doubts", { limit: most, ...scope });
  if (error) return <Problem error={error} retry={refetch} />;
  if (!data || data.count === 0) return null;
  const all = t("transactions.doubts.all", { count: data.count });
  const more = data.count > most && <MoreLink to="/transactions/review">{all}</MoreLink>;
  return (
    <ListCard title={t("transactions.doubts.title")} lead={t("transactions.doubts.lead")} actions={more}>
      {data.doubts.map((doubt) => (
        <DoubtRow key={doubt.id} doubt={doubt} />
      ))}
    </ListCard>
  );
}

function DoubtRow({ doubt }: { doubt: Doubt }) {
  const { id, question, amount, currency, account, merchant, where, choices, likelier_type } = doubt;
  const give = async (answer: string) => {
    const { undo } = await act("answer_doubt", { id, answer });
    if (undo) toast(t("transactions.doubts.done"), () => act("undo_transaction_change", undo));
    else toast(t("transactions.doubts.done_account"));
  };
  const yes = likelier_type && t("transactions.doubts.yes", { type: accountTypeLabel(likelier_type) ?? "" });
  const when = t("transactions.count_and_last", { count: doubt.transaction_count, day: day(doubt.last) });
  return (
    <Row
      title={<Link href={transactionsLink({ account, ...(merchant && { merchant }) })}>{merchant ?? account}</Link>}
      detail={merchant ? `${where} · ${when}` : when}
      value={<Money value={amount} currency={currency} />}
    >
      <div className="stack tight">
        <p className="small">{question}</p>
        <div className="inline">
          {choices.map(({ answer, label }) => (
            <Button key={answer} small onClick={() => give(answer)}>
              {(answer === "yes" && yes) || label}
            </Button>
          ))}
        </div>
      </div>
    </Row>
  );
}
