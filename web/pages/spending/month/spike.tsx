import { clampedDay } from "../../../../shared/base/dates/dates.ts";
import { transactionsLink } from "../../../api/links.ts";
import { useRead } from "../../../api/queries.ts";
import { month as monthName } from "../../../format/dates.ts";
import { count } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { KIND_WORDS } from "../../transactions/list/filter-words.ts";
import { differenceWords } from "../parts.tsx";
import type { MonthProps } from "./summary.ts";

type Props = MonthProps & { category: string };

/** Opens the reasons why a category differs from its usual. */
export function WhyButton(props: Props) {
  const title = `${categoryLabel(props.category)} in ${monthName(props.month)}`;
  return (
    <DialogButton small text="Why?" aria-label={`Why? ${title}`} title={title}>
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
    <Loaded query={useRead("read_spike", { month, category, ...scope })} lines={6}>
      {({ summaries }) => {
        const spike = summaries.find((each) => each.currency === currency);
        if (!spike) return null;
        const { spent, usual, excess, basis, classes, merchants, same_month_last_year: before } = spike;
        const upToDay = basis.up_to_day ? `, up to day ${basis.up_to_day}` : "";
        const period = before && basis.up_to_day ? { date_to: clampedDay(before.month, basis.up_to_day) } : {};
        return (
          <>
            <Stats>
              <Stat size="small" label="Spent" note={excess !== null && differenceWords(excess, currency)}>
                <Money value={spent} currency={currency} behind={behind} />
              </Stat>
              <Stat size="small" label="Usual" note={`Average of ${count(basis.months, "month")}${upToDay}`}>
                <Money value={usual} currency={currency} whole />
              </Stat>
              {before && (
                <Stat size="small" label={monthName(before.month) + upToDay}>
                  <Money
                    value={before.spent}
                    currency={currency}
                    behind={{ ...behind, month: before.month, ...period }}
                  />
                </Stat>
              )}
            </Stats>
            <h3>By kind</h3>
            <List>
              {classes
                .filter((line) => line.spent !== 0 || line.usual)
                .map((line) => (
                  <Row
                    key={line.class}
                    title={KIND_WORDS[line.class]}
                    {...figures(line)}
                    open={transactionsLink({ ...behind, kind: line.class })}
                  />
                ))}
            </List>
            <h3>By merchant, furthest from usual first</h3>
            <List>
              {merchants.map((line) => (
                <Row
                  key={`${line.class} ${line.merchant} ${line.ids[0]}`}
                  title={line.merchant}
                  {...figures(line)}
                  valueDetail={line.count > 0 && count(line.count, "transaction")}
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
