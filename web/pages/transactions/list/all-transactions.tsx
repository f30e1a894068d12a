import { SearchX } from "lucide-react";
import { useEffect } from "react";
import { useTool } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { classes } from "../../../ui/classes.ts";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { FilterBar } from "./filter-bar.tsx";
import styles from "./list.module.css";
import { LongList } from "./long-list.tsx";
import { Totals } from "./totals.tsx";
import { clearFilters, useFilters } from "./use-filters.ts";
import { pageArguments } from "./use-lines.ts";

/** The transactions that the address asks for, with their totals. */
export function AllTransactions() {
  const { written, search } = useFilters();
  const first = useTool("transactions_search", pageArguments(search, 0));
  const asked = JSON.stringify(search);
  useEffect(() => {
    if (asked) scrollTo(0, 0);
  }, [asked]);
  const isFiltered = Object.keys(written).length > 0;
  const clear = isFiltered && <Button onClick={clearFilters}>{t("transactions.clear")}</Button>;
  return (
    <>
      <FilterBar written={written} />
      <Card>
        <Loaded query={first} lines={8}>
          {(found) => (
            <div className={classes("stack", styles.found)} aria-busy={first.isPlaceholderData}>
              {found.count === 0 ? (
                <Empty icon={SearchX} title={t("transactions.none", { isFiltered })} action={clear} />
              ) : (
                <>
                  <Totals found={found} flow={written.flow} />
                  <LongList search={search} first={found} />
                </>
              )}
            </div>
          )}
        </Loaded>
      </Card>
    </>
  );
}
