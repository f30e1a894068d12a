import { and, eq, inArray } from "drizzle-orm";
import { addDays, weekdayOf } from "../../../base/dates/dates.ts";
import { timeIn } from "../../../base/dates/time-of-day.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { Message } from "../../../base/messages/message.ts";
import { ALERT_SEVERITIES, type AlertSeverity } from "../../../home/database/alert-kinds.ts";
import { alerts as alertTable } from "../../../home/database/alert-tables.ts";
import type { Ports } from "../../../home/ports/ports.ts";
import type { Services } from "../../../view/household/load.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { IN_APP_ONLY, rankOf } from "../kinds.ts";
import { type Alert, isOpen } from "../lifecycle.ts";
import { type ChannelName, channelsOn } from "./channels.ts";
import { messageFor, type Post, SUMMARY_TEASER, TEST_MESSAGE } from "./message.ts";
import { listMessages, releaseUnconfirmed, type SentMessage, sendOnce, toldTo, urgentOn } from "./outbox.ts";

/** What became of a message that was due. One that is held or failed is due again at the next tick. */
export interface Delivery {
  channel: ChannelName;
  message: Post;
  outcome: "sent" | "failed" | "quiet_hours" | "weekly_limit" | "urgent_limit";
  problem: Message | null;
}

/** How many messages with an urgent alert a channel gets in a day, once the week's limit is reached. */
export const URGENT_A_DAY = 3;

interface Due {
  message: Post;
  subjects: string[];
  alertIds: string[];
}

/**
 * Gives each channel one message for the open alerts that it has not had, and on a Monday a note that the weekly
 * summary is ready.
 */
export async function deliver(services: Services, alerts: Alert[]): Promise<Delivery[]> {
  const { db, now } = services;
  const view = await services.view();
  if (view.isCopy) return [];
  const { quiet_hours, weekly_limit } = view.config.alerts;
  const isQuiet = isQuietAt(quiet_hours, timeIn(view.settings.timeZone, now()));
  const deliveries: Delivery[] = [];
  await releaseUnconfirmed(services);

  for (const channel of channelsOn(view.config)) {
    const told = await toldTo(db, channel);
    const earlier = (await listMessages(db)).filter((each) => each.channel === channel && each.state !== "failed");
    const thisWeek = earlier.filter(({ purpose, date }) => purpose !== "test" && date > addDays(view.today, -7));
    let room = weekly_limit - thisWeek.length;
    for (const { message, subjects, alertIds } of [...newsFor(view, alerts, told), ...teaserFor(view, earlier, told)]) {
      const isUrgent = message.severity === "high";
      const isOverLimit = room <= 0 && (!isUrgent || (await urgentOn(db, channel, view.today)) >= URGENT_A_DAY);
      if (isQuiet || isOverLimit) {
        const limit = isUrgent ? "urgent_limit" : "weekly_limit";
        deliveries.push({ channel, message, outcome: isQuiet ? "quiet_hours" : limit, problem: null });
        continue;
      }
      const sent = await sendOnce(services, channel, message, subjects);
      if (!sent) continue;
      deliveries.push({ channel, message, outcome: sent.state, problem: sent.problem });
      if (sent.state === "failed") break;
      room--;
      const stillNew = and(inArray(alertTable.id, alertIds), eq(alertTable.state, "new"));
      await db.update(alertTable).set({ state: "sent" }).where(stillNew);
    }
  }
  return deliveries;
}

/** Sends a test to one channel or to all, whatever the hour. It counts against no limit. */
export async function sendTest(ports: Ports, only?: ChannelName): Promise<SentMessage[]> {
  const { config } = await ports.sidecar.readHome();
  const channels = channelsOn(config).filter((channel) => (only ?? channel) === channel);
  if (channels.length === 0) throw userError("no_channel.address", { isNamed: Boolean(only), channel: only ?? "ntfy" });
  const sent = await Promise.all(channels.map((channel) => sendOnce(ports, channel, TEST_MESSAGE, [])));
  return sent.filter((message) => message !== null);
}

/** Whether a time of day is in a span such as `22:00-08:00`, which may cross midnight. */
export function isQuietAt(span: string, time: string): boolean {
  const [from = "", to] = span.split("-");
  if (!to) return false;
  return from <= to ? time >= from && time < to : time >= from || time < to;
}

function newsFor({ config }: HouseholdView, alerts: Alert[], told: Set<string>): Due[] {
  const subjectOf = ({ id, raisedOn }: Alert, severity: AlertSeverity) => `${id} ${raisedOn} ${severity}`;
  const isTold = (alert: Alert) =>
    ALERT_SEVERITIES.slice(rankOf(alert.severity)).some((severity) => told.has(subjectOf(alert, severity)));
  const news = alerts
    .filter((alert) => isOpen(alert) && !IN_APP_ONLY.includes(alert.kind))
    .filter((alert) => rankOf(alert.severity) >= rankOf(config.alerts.min_severity) && !isTold(alert));
  if (news.length === 0) return [];
  const subjects = news.map((alert) => subjectOf(alert, alert.severity));
  return [{ message: messageFor(news, config.alerts.detail), subjects, alertIds: news.map(({ id }) => id) }];
}

// The note that the weekly summary is ready. If the machine was off on Monday it goes later that week, unless the
// channel was not in use before then.
function teaserFor({ config, today, transactions }: HouseholdView, earlier: SentMessage[], told: Set<string>): Due[] {
  const monday = addDays(today, 1 - weekdayOf(today));
  const subject = `summary ${monday}`;
  const isDue = today === monday || earlier.some(({ date }) => date < monday);
  if (!config.alerts.weekly_summary || !isDue || told.has(subject) || transactions.length === 0) return [];
  return [{ message: SUMMARY_TEASER, subjects: [subject], alertIds: [] }];
}
