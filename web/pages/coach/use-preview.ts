import { useRef, useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act, read, refresh, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { toast, toastError } from "../../ui/toast.tsx";

export type Piece = ActionResult<"preview_question">["pieces"][number];
export type Preview = ReturnType<typeof usePreview>;

/** What would be hidden of a question, kept up to date as it is typed, and the way to change that. */
export function usePreview(question: string) {
  // One request at a time, so that fast typing never queues up behind a busy server.
  const [asked, setAsked] = useState(question);
  const { data, error, isFetching } = useRead("preview_question", { question: asked });
  if (asked !== question && !isFetching) setAsked(question);

  const [saving, setSaving] = useState<Piece[]>([]);
  const saves = useRef(new Set<Promise<boolean>>());
  const isCurrent = data?.question === question && !isFetching && saving.length === 0;

  function toggle(piece: Piece): void {
    setSaving((others) => [...others, piece]);
    const save = choose(piece, question).finally(() => {
      saves.current.delete(save);
      setSaving((all) => all.filter((other) => other !== piece));
    });
    saves.current.add(save);
  }

  /** Whether the question may be sent: every word tapped is saved, and the preview is still right. */
  async function confirm(): Promise<boolean> {
    if ((await Promise.all(saves.current)).includes(false)) return false;
    if (!isCurrent) return true;
    // The lists or the ledger may have changed in another window.
    const { pieces } = await read("preview_question", { question });
    if (JSON.stringify(pieces) === JSON.stringify(data?.pieces)) return true;
    await refresh();
    toast(t("coach.hidden_changed"));
    return false;
  }

  return { pieces: data?.pieces ?? [], error, isCurrent, saving, toggle, confirm };
}

/** Hides or frees a piece for good, and says whether that took effect. */
async function choose({ text, start, state, listedAs }: Piece, question: string): Promise<boolean> {
  const freeing = listedAs ? "default" : "freed";
  try {
    await act("choose_words", { words: listedAs ?? [text], choice: state === "word" ? "hidden" : freeing });
    const { pieces } = await read("preview_question", { question });
    if (!pieces.some((now) => now.start === start && now.text === text && now.state === state)) return true;
    toast(t(state === "word" ? "coach.cannot_hide" : "coach.still_hidden", { word: text }));
  } catch (error) {
    toastError(error);
  }
  return false;
}
