import { RotateCcw } from "lucide-react";
import { t } from "../../messages/text.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Callout } from "../../ui/states.tsx";
import type { Progress } from "./progress.ts";

// The notices that still matter once the job has ended.
const LASTING = ["cancelled", "timeout", "max_tokens", "tool_budget", "month_as_name", "investment_advice"];
const SETTINGS_AT_FAULT = /key|model(?!_(declined|interrupted|rate_limit|failed))|cap|egress|local/;

/** How a job ended, where that needs saying. `retry` asks its question again. */
export function Outcome({ progress, retry }: { progress: Progress; retry?(): unknown }) {
  const { notices, error, ending, text, answer } = progress;
  const lasting = new Set(notices.flatMap(({ code, message }) => (LASTING.includes(code) ? String(message) : [])));
  return (
    <>
      {[...lasting].map((words) => (
        <Callout key={words}>{words}</Callout>
      ))}
      {ending && !answer && /\d/.test(text) && <Callout tone="warn">{t("coach.unchecked")}</Callout>}
      {error && (
        <div role="alert">
          <Callout tone="bad">{String(error.message)}</Callout>
        </div>
      )}
      {ending && ending !== "answered" && retry && (
        <div className="inline">
          <Button small icon={RotateCcw} onClick={retry}>
            {t("coach.ask_again")}
          </Button>
          {SETTINGS_AT_FAULT.test(error?.code ?? "") && (
            <LinkButton small to="/settings/models">
              {t("coach.check_settings")}
            </LinkButton>
          )}
        </div>
      )}
    </>
  );
}
