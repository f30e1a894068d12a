import { anyOf, type Span } from "../../base/reading/wording.ts";
import type { PrivateKind } from "../../view/names/term.ts";
import { isOrganisation } from "./form-words.ts";
import { BLANKED, type Hidden } from "./rule.ts";

const HEADINGS = Object.entries({
  birth: `date_de_naissance lieu_de_naissance né_le née_le né(e)_le data_di_nascita luogo_di_nascita geburtsdatum geburtsort
    date_of_birth place_of_birth dob`,
  person: `nom prénom prénoms emprunteur assuré titulaire bénéficiaire cognome nome intestatario name vorname nachname surname
    first_name last_name full_name borrower insured`,
  place: "adresse ville code_postal indirizzo comune anschrift wohnort plz address city postcode",
  number: "matricule matricola référence codice_fiscale kundennummer",
}).map(([kind, words]) => ({ kind: kind as PrivateKind, pattern: new RegExp(`^${anyOf(words)}[^:\\d]*$`, "u") }));

const CELL = /[^\s|;]+(?: [^\s|;]+)*/g;

interface Cell extends Span {
  text: string;
}

/** The cells under headings such as "Nom | Prénom", for as long as the rows keep the headings' shape. */
export function findPrivateCells(text: string): Hidden[] {
  const found: Hidden[] = [];
  let columns: (PrivateKind | undefined)[] = [];
  for (const line of text.matchAll(/.+/g)) {
    if (/^[\s|:+=-]+$/.test(line[0])) continue;
    const cells = cellsOf(line);
    const kinds = cells.map((cell) => HEADINGS.find(({ pattern }) => pattern.test(cell.text))?.kind);
    if (isHeadingRow(cells, kinds)) columns = kinds;
    else if (cells.length !== columns.length) columns = [];
    else found.push(...cells.flatMap((cell, index) => hiddenCell(cell, columns[index])));
  }
  return found;
}

function cellsOf(line: RegExpExecArray): Cell[] {
  return [...line[0].matchAll(CELL)].map(({ 0: text, index }) => ({
    text,
    start: line.index + index,
    end: line.index + index + text.length,
  }));
}

// "Nom | Dupont" is a label and its value, and heads nothing.
function isHeadingRow(cells: Cell[], kinds: unknown[]): boolean {
  const count = kinds.filter(Boolean).length;
  return count > 1 || (count === 1 && cells.length > 2);
}

function hiddenCell({ text, start, end }: Cell, kind: PrivateKind | undefined): Hidden[] {
  const isKept = text.includes(BLANKED.quantity) || (kind !== "birth" && text.includes(BLANKED.date));
  return !kind || isKept || (kind === "person" && isOrganisation(text)) ? [] : [{ start, end, kind }];
}
