import { ArrowUp, Square, X } from "lucide-react";
import { type KeyboardEvent, type Ref, useState } from "react";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { toastError } from "../../ui/toast.tsx";
import styles from "./coach.module.css";
import { QuestionWords } from "./question-words.tsx";
import type { Prompt } from "./quick-prompts.tsx";
import { usePreview } from "./use-preview.ts";

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  onType(text: string): void;
  placeholder: string;
  /** A quick prompt that waits for its details. */
  prompt?: Prompt;
  onDropPrompt(): void;
  onSend(): Promise<void>;
  /** Given while an answer is being written. */
  onStop?(): Promise<unknown>;
}

/** The box in which a question is typed. Enter sends it. */
export function Composer({ ref, text, onType, placeholder, prompt, onDropPrompt, onSend, onStop }: Props) {
  const [isSending, setSending] = useState(false);
  const preview = usePreview(text.trim());
  const isReady = (text.trim() !== "" || prompt !== undefined) && !onStop && !isSending;
  const send = () => {
    if (!isReady) return;
    setSending(true);
    preview
      .confirm()
      .then((holds) => (holds ? onSend() : undefined))
      .catch(toastError)
      .finally(() => setSending(false));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  };
  return (
    <div className={styles.dock}>
      <div className={styles.composer}>
        {prompt && (
          <p>
            <Button small icon={X} aria-label={t("coach.leave_prompt", { title: prompt.title })} onClick={onDropPrompt}>
              {prompt.title}
            </Button>
          </p>
        )}
        <textarea
          ref={ref}
          aria-label={t("coach.question")}
          rows={1}
          maxLength={4000}
          placeholder={prompt?.needs ?? placeholder}
          value={text}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={onKeyDown}
        />
        {onStop ? (
          <Button key="stop" icon={Square} onClick={onStop}>
            {t("coach.stop")}
          </Button>
        ) : (
          <Button
            key="send"
            kind="primary"
            icon={ArrowUp}
            aria-label={t("coach.send")}
            disabled={!isReady}
            onClick={send}
          />
        )}
        {text.trim() !== "" && <QuestionWords preview={preview} />}
      </div>
    </div>
  );
}
