import { useRead } from "../../api/queries.ts";
import { moment } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import { ListCard } from "../../ui/cards.tsx";
import { Badge } from "../../ui/figures.tsx";
import { LinkCallout } from "../../ui/link-callout.tsx";
import { Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { type AlertSettings, ChannelsCard } from "../alerts/channels.tsx";
import { MessageRulesCard } from "../alerts/message-rules.tsx";

const STATES = {
  sent: <Badge tone="good">{t("alerts.log.sent")}</Badge>,
  failed: <Badge tone="bad">{t("alerts.failed")}</Badge>,
  sending: <Badge tone="warn">{t("alerts.log.sending")}</Badge>,
};

export default function AlertsSettings() {
  return (
    <Loaded query={useRead("read_alert_settings", {})} lines={5}>
      {(settings) => (
        <>
          {!settings.is_scheduled && (
            <LinkCallout tone="warn" to="/settings/daily-run" text={t("alerts.daily_run")}>
              {t("alerts.unscheduled")}
            </LinkCallout>
          )}
          <ChannelsCard {...settings} />
          <MessageRulesCard {...settings} />
          {settings.messages.length > 0 && <Messages {...settings} />}
        </>
      )}
    </Loaded>
  );
}

function Messages({ messages }: AlertSettings) {
  return (
    <ListCard title={t("alerts.log.title")} lead={t("alerts.log.lead")}>
      {messages.map(({ id, channel, at, text, state, problem }) => (
        <Row
          key={id}
          title={<span style={{ whiteSpace: "pre-line" }}>{text}</span>}
          detail={`${t(`alerts.${channel}.name`)}, ${moment(at)}${problem ? `. ${problem}` : ""}`}
          value={STATES[state]}
        />
      ))}
    </ListCard>
  );
}
