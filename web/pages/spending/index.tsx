import type { ReactNode } from "react";
import { useHousehold } from "../../api/household.ts";
import { queryOf } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Doubts } from "../../ui/doubts.tsx";
import { AccountField, MemberField } from "../../ui/household-fields.tsx";
import { NeedsData } from "../../ui/needs-data.tsx";
import { TabbedPage } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { CashFlow } from "./cash-flow.tsx";
import { MoneyFlow } from "./money-flow.tsx";
import { MonthReview } from "./month/review.tsx";
import type { Scope, View } from "./view.ts";
import { YearReview } from "./year-review.tsx";

const TABS = [
  ["/spending", t("common.month"), MonthReview],
  ["/spending/cash-flow", t("spending.cash.title"), CashFlow],
  ["/spending/flow", t("spending.flow.tab"), MoneyFlow],
  ["/spending/year", t("spending.year"), YearReview],
] as const;

export default function SpendingPage() {
  const { accounts, members } = useHousehold();
  const [account, setAccount] = useParameter("account");
  const [member, setMember] = useParameter("member");
  const [month] = useParameter("month");
  const filters = (
    <>
      {(accounts.length > 1 || account) && (
        <AccountField
          bare
          label={t("common.account")}
          none={t("plan.all_accounts")}
          value={account ?? ""}
          onChange={({ target }) => setAccount(target.value)}
        />
      )}
      {(members.length > 1 || member) && (
        <MemberField
          bare
          joint
          label={t("spending.member")}
          none={t("spending.everyone")}
          value={member ?? ""}
          onChange={({ target }) => setMember(target.value)}
        />
      )}
    </>
  );
  const tabs = TABS.map(([path, label, Tab]) => ({
    path,
    label,
    content: (
      <NeedsData promise={t("spending.promise")}>
        <Doubts most={1} scope={{ account, member }} />
        <InScope scope={{ account, member }} Tab={Tab} />
      </NeedsData>
    ),
  }));
  return (
    <TabbedPage
      title={t("common.page.spending")}
      actions={filters}
      tabs={tabs}
      query={queryOf({ month, account, member })}
    />
  );
}

function InScope({ scope, Tab }: { scope: Scope; Tab: (view: View) => ReactNode }) {
  const [asked, setMonth] = useParameter("month");
  const month = asked && /^[12]\d{3}-(0[1-9]|1[0-2])$/.test(asked) ? asked : undefined;
  return (
    <Loaded query={useTool("cashflow", { months: 1, ...scope })} lines={6}>
      {({ span }) => <Tab {...span} {...{ scope, setMonth }} month={month ?? span.latest} />}
    </Loaded>
  );
}
