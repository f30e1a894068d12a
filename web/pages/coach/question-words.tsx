import { EyeOff } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { t } from "../../messages/text.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { Problem } from "../../ui/states.tsx";
import styles from "./question-words.module.css";
import type { Piece, Preview } from "./use-preview.ts";

/** The question with its hidden words marked. It is one stop for Tab, and the arrows move among its words. */
export function QuestionWords({ preview: { pieces, error, isCurrent, saving, toggle } }: { preview: Preview }) {
  const [focusedAt, setFocusedAt] = useState(0);
  const [doubted, setDoubted] = useState<Piece>();
  if (error) return <Problem error={error} />;

  const words = pieces.filter(({ state }) => state !== "gap");
  const tabStop = words.findLast(({ start }) => start <= focusedAt) ?? words[0];
  const hidden = words.filter(({ state }) => state === "hidden").map(({ text }) => text);
  const word = (piece: Piece) => {
    const tapped = saving.find(({ start }) => start === piece.start);
    const isHidden = tapped ? tapped.state === "word" : piece.state === "hidden";
    const tap = () => (piece.care ? setDoubted(piece) : toggle(piece));
    return (
      <button
        key={piece.start}
        type="button"
        aria-label={t(isHidden ? "coach.free_word" : "coach.hide_word", { word: piece.text })}
        data-hidden={isHidden || undefined}
        tabIndex={piece === tabStop ? 0 : -1}
        onFocus={() => setFocusedAt(piece.start)}
        onClick={tapped ? undefined : tap}
      >
        {isHidden && <EyeOff />}
        {piece.text}
      </button>
    );
  };
  return (
    <div className={styles.preview}>
      <div role="toolbar" aria-label={t("coach.words")} aria-busy={!isCurrent} onKeyDown={moveFocus}>
        {pieces.map((piece) => (piece.state === "gap" ? piece.text : word(piece)))}
      </div>
      <small>{t("coach.tap_a_word", { isCurrent, count: hidden.length })}</small>
      <span className="unseen" role="status">
        {hidden.length > 0 && t("coach.hidden_words", { words: hidden.join(", ") })}
      </span>
      {doubted?.care && (
        <Dialog title={t("coach.free_title", { word: doubted.text })} onClose={() => setDoubted(undefined)}>
          <p>{t("coach.free_warning", { care: doubted.care })}</p>
          <Form submit={t("coach.free_it")} danger onSubmit={() => toggle(doubted)} />
        </Dialog>
      )}
    </div>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  buttons[next]?.focus();
}
