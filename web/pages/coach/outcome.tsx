import { RotateCcw } from "lucide-react";
import { messageOf } from "../../format/sentences.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Callout } from "../../ui/states.tsx";
import type { Progress } from "./progress.ts";

// The server's sentences name settings by their keys.
const SENTENCES: Record<string, string> = {
  cancelled: "You stopped this answer.",
  timeout: "The model ran out of time.",
  max_tokens: "The answer reached its length limit and was cut short.",
  tool_budget: "The coach used all its look-ups, and answered with what it had.",
  month_as_name:
    "A month in your question was read as somebody's name, and hidden. If you meant the month, ask again with its year.",
  investment_advice: "This answer mentions investment products. It is not investment advice: ask a licensed adviser.",
};

const SETTINGS_AT_FAULT = /key|model(?!_(declined|interrupted|rate_limit|failed))|cap|egress|local/;

/** How a job ended, where that needs saying. `retry` asks its question again. */
export function Outcome({ progress, retry }: { progress: Progress; retry?(): unknown }) {
  const { notices, error, ending, text, answer } = progress;
  const codes = [...new Set(notices.map(({ code }) => code))].filter((code) => code in SENTENCES);
  return (
    <>
      {codes.map((code) => (
        <Callout key={code}>{SENTENCES[code]}</Callout>
      ))}
      {ending && !answer && /\d/.test(text) && <Callout tone="warn">The figures above were not checked.</Callout>}
      {error && (
        <div role="alert">
          <Callout tone="bad">{messageOf(error.message)}</Callout>
        </div>
      )}
      {ending && ending !== "answered" && retry && (
        <div className="inline">
          <Button small icon={RotateCcw} onClick={retry}>
            Ask again
          </Button>
          {SETTINGS_AT_FAULT.test(error?.code ?? "") && (
            <LinkButton small to="/settings/models">
              Check the model's settings
            </LinkButton>
          )}
        </div>
      )}
    </>
  );
}
