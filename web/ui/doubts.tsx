import { Link } from "wouter";
import type { ActionResult } from "../../functions/api-types.ts";
import { ANSWERS, type Answer } from "../../shared/analysis/doubts/answers.ts";
import { transactionsLink } from "../api/links.ts";
import { act, useRead } from "../api/queries.ts";
import { day } from "../format/dates.ts";
import { count } from "../format/figures.ts";
import { accountTypeLabel } from "../format/labels.ts";
import { Button } from "./button.tsx";
import { Card, MoreLink } from "./card.tsx";
import { Money } from "./figures.tsx";
import { List, Row } from "./list.tsx";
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
  const more = data.count > most && <MoreLink to="/transactions/review">All {data.count} questions</MoreLink>;
  return (
    <Card title="Questions on your totals" lead="One answer settles all like it, past and future." actions={more}>
      <List>
        {data.doubts.map((doubt) => (
          <DoubtRow key={doubt.id} doubt={doubt} />
        ))}
      </List>
    </Card>
  );
}

function DoubtRow({ doubt }: { doubt: Doubt }) {
  const { id, question, amount, currency, account, other_account, merchant, answers, likelier_type } = doubt;
  const give = async (answer: Answer) => {
    const { undo } = await act("answer_doubt", { id, answer });
    if (undo) toast("The totals follow your answer.", () => act("undo_transaction_change", undo));
    else toast("The totals follow your answer. To change it, edit the account under Settings.");
  };
  const wordsOf = (answer: Answer) =>
    likelier_type && answer === "yes" ? `Yes: ${accountTypeLabel(likelier_type)}` : ANSWERS[answer];
  const facts = [
    merchant && (other_account ? `${account}, then ${doubt.other_merchant} on ${other_account}` : account),
    doubt.transaction_count > 1
      ? `${count(doubt.transaction_count, "transaction")}, the last on ${day(doubt.last)}`
      : day(doubt.last),
  ];
  return (
    <Row
      title={<Link href={transactionsLink({ account, ...(merchant && { merchant }) })}>{merchant ?? account}</Link>}
      detail={facts.filter(Boolean).join(" · ")}
      value={<Money value={amount} currency={currency} />}
    >
      <div className="stack tight">
        <p className="small">{question}</p>
        <div className="inline">
          {answers.map((answer) => (
            <Button key={answer} small onClick={() => give(answer)}>
              {wordsOf(answer)}
            </Button>
          ))}
        </div>
      </div>
    </Row>
  );
}
