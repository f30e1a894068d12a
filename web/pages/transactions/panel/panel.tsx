import { useEffect, useEffectEvent } from "react";
import { act, useTool } from "../../../api/queries.ts";
import { RequestError } from "../../../api/request.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Callout, Loaded } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { useChanges } from "../use-changes.ts";
import { CategorySection } from "./category.tsx";
import { Heading, Remove } from "./heading.tsx";
import { Member, Note, Tags } from "./marks.tsx";
import styles from "./panel.module.css";
import type { Subject } from "./subject.ts";
import { TransferSection } from "./transfer.tsx";

/** The panel of the transaction that the address names, if it names one. */
export function OpenPanel() {
  const [open, setOpen] = useParameter("open");
  if (!open || !/^\d{1,15}$/.test(open)) return null;
  return <Panel key={open} id={Number(open)} close={() => setOpen(undefined)} />;
}

function Panel({ id, close }: { id: number; close(): void }) {
  const query = useTool("explain_transaction", { tx_ref: id });
  // An open panel asks again after its transaction was removed, which is no failure.
  const isGone = query.error instanceof RequestError && query.error.code === "unknown_transaction";
  const changes = useChanges();
  const { last } = changes;
  // The panel's own Undo goes with it, so a toast takes over.
  const handOver = useEffectEvent(async () => {
    const change = await changes.lastOfAll();
    if (change) toast(change.message, () => act("undo_transaction_change", change.undo));
  });
  useEffect(() => () => void handOver(), []);
  const undo = (
    <Button small disabled={changes.isBusy} onClick={changes.undo}>
      {t("common.undo")}
    </Button>
  );
  return (
    <Dialog shape="side" title={query.data?.merchant ?? t("transactions.panel")} onClose={close}>
      {isGone ? (
        <p className="quiet">{t("transactions.gone")}</p>
      ) : (
        <Loaded query={query} lines={6}>
          {(explanation) => {
            const subject = { transaction: { ...explanation, ...explanation.editing, id }, changes } as Subject;
            return (
              <div className={styles.sections} aria-busy={changes.isBusy}>
                <Heading {...subject} />
                <CategorySection {...subject} />
                <section className="stack">
                  <Tags {...subject} />
                  <Note {...subject} />
                  <Member {...subject} />
                </section>
                <TransferSection {...subject} />
                <Remove {...subject} close={close} />
              </div>
            );
          }}
        </Loaded>
      )}
      <div role="status" className={styles.done}>
        {last && (
          <Callout tone="good" action={undo}>
            {last.message}
          </Callout>
        )}
      </div>
    </Dialog>
  );
}
