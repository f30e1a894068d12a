import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { messageOf, UserError, userError } from "../../shared/base/errors/user-error.ts";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

const MOST_PAGES = 500;

/** The text layer of each page of a PDF, with a tab between the cells of a row. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  // A reader that fails to load is our fault, and must not be blamed on the file.
  await getResolvedPDFJS();
  try {
    // The reader takes its buffer for itself. Left alone, it would also skip what it cannot parse, and say nothing.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
    try {
      if (pdf.numPages > MOST_PAGES) throw userError("too_large.document", { most: MOST_PAGES });
      const pages: string[] = [];
      for (let number = 1; number <= pdf.numPages; number++) pages.push(await textOf(await pdf.getPage(number)));
      return pages;
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (error) {
    throw explained(error);
  }
}

async function textOf(page: Page): Promise<string> {
  const { items } = await page.getTextContent();
  let text = "";
  let last: { x: number; y: number } | undefined;
  for (const item of items) {
    if (!("str" in item) || item.str.trim() === "") continue;
    const [across = 1, up = 0, , , left = 0, bottom = 0] = item.transform as number[];
    // Positions are measured along the line of writing, so that a turned page reads like any other.
    const turn = Math.atan2(up, across);
    const [x, y] = [left * Math.cos(turn) + bottom * Math.sin(turn), bottom * Math.cos(turn) - left * Math.sin(turn)];
    if (last) text += gapBetween(x - last.x, y - last.y, item.height);
    text += item.str;
    last = { x: x + item.width, y };
  }
  return text;
}

// Two cells joined by a mere space would read as one number: "12" and "250,00".
function gapBetween(along: number, above: number, fontSize: number): string {
  if (Math.abs(above) > fontSize * 0.7) return "\n";
  if (Math.abs(along) > fontSize * 0.8) return "\t";
  return along > fontSize * 0.1 ? " " : "";
}

function explained(error: unknown): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof Error && error.name === "PasswordException") return userError("encrypted_document.pdf");
  return userError("damaged_document.pdf", { cause: messageOf(error) });
}
