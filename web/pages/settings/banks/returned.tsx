import { useEffect, useState } from "react";
import { t } from "../../../messages/text.ts";
import { Callout } from "../../../ui/states.tsx";
import { toastError } from "../../../ui/toast.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { syncNow } from "./sync-now.ts";

/** Syncs a link as soon as the bank's page sends the user back: some banks give their full history only then. */
export function Returned() {
  const [linked, setLinked] = useParameter("linked");
  const [returned, setReturned] = useParameter("returned");
  const [isSyncing, setSyncing] = useState(false);

  useEffect(() => {
    if (returned) {
      setReturned(undefined);
      toastError(t("banks.returned", { code: returned }));
    }
    if (!linked) return;
    setLinked(undefined);
    setSyncing(true);
    syncNow(Number(linked))
      .catch(toastError)
      .finally(() => setSyncing(false));
  }, [linked, returned]);

  return isSyncing && <Callout>{t("banks.reading")}</Callout>;
}
