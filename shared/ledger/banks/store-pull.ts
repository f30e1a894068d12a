import { eq } from "drizzle-orm";
import { bankAccounts, bankHistories, bankLinks } from "../../home/database/bank-tables.ts";
import { isAmong } from "../../home/database/columns.ts";
import type { Records, SqlStatement } from "../../home/database/database.ts";
import { weighBesideRows } from "../importing/kind.ts";
import { asStatement } from "../store/feeds/feed.ts";
import { planFeed } from "../store/feeds/plan-feed.ts";
import type { RowCounts } from "../store/feeds/plan-rows.ts";
import { idsOf } from "../store/held-rows.ts";
import { freeIds } from "../store/import-statements.ts";
import { writeLedger } from "../store/write.ts";
import type { Pull } from "./connector.ts";
import { connectorNamed } from "./connectors/index.ts";
import { dropHistory, keepHistory, withHistory } from "./kept-history.ts";
import { loadLinkedAccounts } from "./linked-accounts.ts";
import { type Link, listLinks } from "./links.ts";
import { periodOf } from "./periods.ts";
import { placeFeeds } from "./place-feeds.ts";
import { followIgnored } from "./same-account.ts";

/** What a sync did to one of the ledger's accounts. */
export interface AccountOutcome extends RowCounts {
  account: string;
  created: boolean;
}

/**
 * Commits a pull's rows and the link's new cursor together. Null if the link has changed since the pull began:
 * what another sync stored in the meantime may be newer.
 */
export function storePull(
  { db, now }: Records,
  link: Link,
  { feeds, unread = [] }: Pick<Pull, "feeds" | "unread">,
  change: Partial<Link>,
): Promise<AccountOutcome[] | null> {
  return writeLedger(db, async () => {
    const current = (await listLinks({ db })).find(({ id }) => id === link.id);
    if (current?.version !== link.version) return { statements: [], result: null };
    const linked = followIgnored(await loadLinkedAccounts(db, link.id), [...feeds, ...unread]);
    const places = await placeFeeds(db, feeds, linked, link.provider);
    const histories = await db.select().from(bankHistories);
    const { historyRunsOut } = connectorNamed(link.provider);
    const ids = await freeIds(db);
    const statements: SqlStatement[] = [];
    const outcomes: AccountOutcome[] = [];
    const filled = new Set<number | null>();

    for (const feed of feeds) {
      const place = places.get(feed);
      const before = linked.find(({ key }) => key === feed.key);
      const remember = (placing: Pick<typeof bankAccounts.$inferInsert, "placement" | "accountId" | "importId">) => {
        const set = { key: feed.key, currency: feed.currency, details: feed.account, ...placing };
        statements.push(
          before
            ? db.update(bankAccounts).set(set).where(eq(bankAccounts.id, before.id))
            : db.insert(bankAccounts).values({ linkId: link.id, ...set }),
        );
      };
      if (!place || "waits" in place) {
        remember({ placement: place?.waits ?? "auto", accountId: place?.suggested });
        if (historyRunsOut && place?.waits === "ask") statements.push(keepHistory(db, link.id, feed));
        continue;
      }
      const { account } = place;
      const kept = histories.find(({ bankAccountId }) => bankAccountId === before?.id);
      const whole = withHistory(feed, periodOf(feed, feeds, linked), kept);
      if (kept) statements.push(dropHistory(db, kept.bankAccountId));
      const intake = {
        account,
        importId: before?.importId ?? null,
        label: `Link to ${feed.account.bank ?? link.label}`,
        format: link.provider,
        period: whole.period,
        besideRows: feed.account.type
          ? undefined
          : weighBesideRows({ ...asStatement(feed), balance: feed.balance }, ""),
        at: now(),
      };
      const plan = await planFeed(db, whole.feed, intake, ids);
      const { importId, accountId, ...counts } = plan.result;
      statements.push(...plan.statements);
      remember({ placement: "chosen", accountId, importId });
      filled.add(accountId);
      const created = typeof account === "string";
      outcomes.push({ account: created ? account : account.name, created, ...counts });
    }

    for (const { key, currency, account: details, isInvestment } of unread) {
      const placement = isInvestment ? "ignored" : "auto";
      const before = linked.find((each) => each.key === key);
      statements.push(
        before
          ? db.update(bankAccounts).set({ key }).where(eq(bankAccounts.id, before.id))
          : db.insert(bankAccounts).values({ linkId: link.id, key, currency, details, placement }),
      );
    }

    // A service can give an account a new id, which then takes the place of the old one.
    const replaced = linked.filter(
      ({ key, record }) => record && filled.has(record.accountId) && !feeds.some((feed) => feed.key === key),
    );
    statements.push(
      db.delete(bankAccounts).where(isAmong(bankAccounts.id, idsOf(replaced))),
      db
        .update(bankLinks)
        .set({ ...change, version: link.version + 1 })
        .where(eq(bankLinks.id, link.id)),
    );
    return { statements, result: outcomes };
  });
}
