import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";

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
  const waiting = queue ? queue.count + queue.doubt_count : 0;
  const removed = useRead("list_removed_transactions", {}).data?.length ?? 0;
  const all = (
    <NeedsData promise={t("transactions.promise")}>
      <AllTransactions />
    </NeedsData>
  );
  const review = (
    <NeedsData promise={t("transactions.review.promise")}>
      <Doubts most={50} />
      <ReviewQueue />
    </NeedsData>
  );
  const gone = <RemovedTransactions />;
  return (
    <>
      <TabbedPage
        title={t("transactions.title")}
        actions={
          <>
            <OwnCategories />
            <AddCash />
          </>
        }
        tabs={[
          { path: "/transactions", label: t("transactions.tab.all"), content: all },
          { path: "/transactions/review", label: t("transactions.tab.review", { waiting }), content: review },
          { path: "/transactions/removed", label: t("transactions.tab.removed", { removed }), content: gone },
        ]}
      />
      <OpenPanel />
    </>
  );
}
