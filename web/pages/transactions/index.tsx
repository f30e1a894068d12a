import { useRead } from "../../api/queries.ts";
import { number } from "../../format/figures.ts";
import { Doubts } from "../../ui/doubts.tsx";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { AddCash } from "./add-cash.tsx";
import { AllTransactions } from "./list/all-transactions.tsx";
import { OwnCategories } from "./own-categories.tsx";
import { OpenPanel } from "./panel/panel.tsx";
import { RemovedTransactions } from "./removed.tsx";
import { ReviewQueue } from "./review/queue.tsx";

export default function TransactionsPage() {
  const queue = useRead("read_review_queue", { limit: 0 }).data;
  const waiting = queue && queue.count + queue.doubt_count;
  const removed = useRead("list_removed_transactions", {}).data?.length;
  const all = (
    <NeedsData promise="Every transaction of all your accounts, to search and to correct.">
      <AllTransactions />
    </NeedsData>
  );
  const review = (
    <NeedsData promise="What cannot be categorised with confidence waits here for your word.">
      <Doubts most={50} />
      <ReviewQueue />
    </NeedsData>
  );
  return (
    <>
      <TabbedPage
        title="Transactions"
        actions={
          <>
            <OwnCategories />
            <AddCash />
          </>
        }
        tabs={[
          { path: "/transactions", label: "All", content: all },
          {
            path: "/transactions/review",
            label: waiting ? `To review (${number(waiting)})` : "To review",
            content: review,
          },
          {
            path: "/transactions/removed",
            label: removed ? `Removed (${number(removed)})` : "Removed",
            content: <RemovedTransactions />,
          },
        ]}
      />
      <OpenPanel />
    </>
  );
}
