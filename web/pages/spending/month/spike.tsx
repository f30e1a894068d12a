import { clampedDay } from "../../../../shared/base/dates/dates.ts";
import { transactionsLink } from "../../../api/links.ts";
import { useTool } from "../../../api/queries.ts";
import { month as monthName } from "../../../format/dates.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { differenceWords } from "../parts.tsx";
import type { MonthProps } from "../view.ts";

type Props = MonthProps & { category: string };

/** Opens the reasons why a category differs from its usual. */
export function WhyButton(props: Props) {
  const title = t("spending.spike.title", { category: categoryLabel(props.category), month: monthName(props.month) });
  return (
    <DialogButton
      small
      text={t("spending.spike.why")}
      aria-label={t("spending.spike.why_named", { title })}
      title={title}
    >
      <Spike {...props} />
    </DialogButton>
  );
}

function Spike({ category, month, scope, currency, behind: all }: Props) {
  const behind = { ...all, flow: "spending", category } as const;
  const figures = (line: { spent: number; delta: number | null }) => ({
    detail: line.delta !== null && differenceWords(line.delta, currency),
    value: <Money value={line.spent} currency={currency} />,
  });
  return (
    <Loaded query={useTool("explain_spike", { month, category, ...scope })} lines={6}>
      {(result) => {
        const spike = [result, ...result.other_currencies].find((each) => each.currency === currency);
        if (!spike) return null;
        const { spent, usual, excess, basis, classes, merchants, same_month_last_year: before } = spike;
        const day = basis.up_to_day ?? 0;
        const yearAgo = {
          ...behind,
          month: before?.month,
          ...(before && day && { date_to: clampedDay(before.month, day) }),
        };
        return (
          <>
            <Stats>
              <Stat
                size="small"
                label={t("spending.spent")}
                note={excess !== null && differenceWords(excess, currency)}
              >
                <Money value={spent} currency={currency} behind={behind} />
              </Stat>
              <Stat
                size="small"
                label={t("spending.spike.usual")}
                note={t("spending.spike.basis", { months: basis.months, day })}
              >
                <Money value={usual} currency={currency} whole />
              </Stat>
              {before && (
                <Stat size="small" label={t("spending.spike.year_ago", { month: monthName(before.month), day })}>
                  <Money value={before.spent} currency={currency} behind={yearAgo} />
                </Stat>
              )}
            </Stats>
            <h3>{t("spending.spike.classes")}</h3>
            <List>
              {classes
                .filter((line) => line.spent !== 0 || line.usual)
                .map((line) => (
                  <Row
                    key={line.class}
                    title={t("spending.spike.class", { kind: line.class })}
                    {...figures(line)}
                    open={transactionsLink({ ...behind, kind: line.class })}
                  />
                ))}
            </List>
            <h3>{t("spending.spike.merchants")}</h3>
            <List>
              {merchants.map((line) => (
                <Row
                  key={`${line.class} ${line.merchant} ${line.ids[0]}`}
                  title={line.merchant}
                  {...figures(line)}
                  valueDetail={line.count > 0 && t("spending.transactions", { count: line.count })}
                  open={line.count > 0 ? transactionsLink({ ...behind, ids: line.ids }) : undefined}
                />
              ))}
            </List>
          </>
        );
      }}
    </Loaded>
  );
}
