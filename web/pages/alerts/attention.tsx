import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { MoreLink } from "../../ui/card.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { Problem } from "../../ui/states.tsx";
import { type Alert, AlertRow } from "./alert-row.tsx";

const FEW = 3;

/** The gravest open alerts, for the home page. With none, it takes no room. */
export function Attention() {
  const { data, error, refetch } = useRead("read_alerts", {});
  if (error) return <Problem error={error} retry={refetch} />;
  if (!data || data.open.length === 0) return null;
  const more = data.open.length > FEW ? t("alerts.all", { count: data.open.length }) : t("common.page.alerts");
  return (
    <ListCard title={t("alerts.attention")} actions={<MoreLink to="/alerts">{more}</MoreLink>}>
      {fewOf(data.open).map((alert) => (
        <AlertRow key={alert.id} alert={alert} />
      ))}
    </ListCard>
  );
}

// Takes the first alert of each kind before any second one, since three of one kind would hide the others.
function fewOf(open: Alert[]): Alert[] {
  const firsts = open.filter((alert) => alert === open.find(({ kind }) => kind === alert.kind));
  const chosen = [...new Set([...firsts, ...open])].slice(0, FEW);
  return open.filter((alert) => chosen.includes(alert));
}
