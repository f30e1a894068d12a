import { restoreAll } from "../../../privacy/restore.ts";
import type { ShownFigure } from "./receipt.ts";
import { receiptFromLabels } from "./write.ts";

/** The stored figures of a model's text as the owner gets them: in real names, and each with a receipt if it has a source. */
export function shownFigures(text: string, stored: ShownFigure[], restore: (text: string) => string): ShownFigure[] {
  return stored.map(({ receipt, ...own }) => {
    const figure = restoreAll(own, restore);
    const shown = receipt ?? (figure.source ? receiptFromLabels(figure.source, figure.about) : undefined);
    return { ...movedBy(restore, text, figure), receipt: shown };
  });
}

/** A figure at its place in a text that has got its real names: a name is not as long as its pseudonym. */
export function movedBy(restore: (text: string) => string, text: string, figure: ShownFigure): ShownFigure {
  const start = restore(text.slice(0, figure.start)).length;
  return { ...figure, start, end: start + figure.text.length };
}
