import { anyOf, regex, type Span, spanOf } from "../../base/reading/wording.ts";
import { isGivenName } from "../../base/text/given-names.ts";
import { wordsOf } from "../../base/text/words.ts";
import { isOrganisation, isPlainWord } from "./form-words.ts";
import { type Hidden, PARTICLE, PROPER_NAME } from "./rule.ts";

const TITLE = String.raw`(?:${anyOf(`mme mmes mlle monsieur madame mademoiselle messieurs maître docteur dr prof mr mrs ms
  miss mx herr herrn frau eheleute sig sig.ra sig.na sigg signor signore signora dott dott.ssa avv`)}\.?|(?<![\p{L}.])(?:MM?\.|Me))`;
const NAME_LABEL =
  anyOf(`nom noms prénom prénoms nom_de_naissance nom_d'usage nom_et_prénom cognome nome nominativo name
  names surname vorname nachname familienname geburtsname`);
const ROLE = anyOf(`emprunteur emprunteurs emprunteur(s) emprunteuse souscripteur souscriptrice assuré assurée assuré(e)
  titulaire locataire bailleur bénéficiaire caution conducteur client cliente conseiller conseillère signature signé
  signé_par soussigné soussignée soussignés représenté_par représentée_par attention_de cordialement
  mutuatario mutuataria contraente intestatario assicurato richiedente garante firma firmato sottoscritto sottoscritta
  gentile darlehensnehmer darlehensnehmerin kreditnehmer versicherungsnehmer versicherungsnehmerin kontoinhaber kunde
  kundin mieter ansprechpartner unterschrift gez. grüßen borrower borrowers policyholder holder insured tenant customer
  guarantor beneficiary signed signed_by dear attn sincerely regards`);
const MAIDEN = anyOf("né née épouse veuve geb. geborene nata coniugata");
const DESCRIBED =
  anyOf(`demeurant domicilié domiciliée né née né(e) épouse veuve nato nata residente wohnhaft geboren geb.
  born residing`);

const RUN = regex`${PROPER_NAME}`;
const LEAD = `(?:${PARTICLE} ){0,2}$`;
const ending = (source: string) => new RegExp(source, "u");
const AFTER_TITLE = ending(String.raw`(?:${TITLE}\s|${MAIDEN} )${LEAD}`);
const AFTER_LABEL = ending(String.raw`(?:${NAME_LABEL}|${ROLE})(?: \d)? ?[:|\t]\s*${LEAD}`);
const AFTER_ROLE = ending(String.raw`(?:${NAME_LABEL}|${ROLE}),?\s+${LEAD}`);
const BEFORE_DESCRIPTION = ending(String.raw`^,?\s${DESCRIBED}`);
const IS_CUE = ending(`^(?:${TITLE}|${ROLE}|${NAME_LABEL}|${DESCRIBED})$`);
const IS_PARTICLE = ending(`^${PARTICLE}$`);
const JOINS = ending(`^ (?:${anyOf("et ou e ed und and")}|&) ${LEAD}`);
const IN_LOWER_CASE = regex`${NAME_LABEL} ?: ?(?<it>\p{Ll}[\p{L}'’-]{1,30}(?: [\p{L}'’-]{2,30}){0,2})`;

interface Candidate extends Span {
  words: string[];
}

/** People's names in a document: after a title or a word such as "borrower", joined to a name, or shaped like one. */
export function findNames(text: string): Hidden[] {
  const candidates = [...text.matchAll(RUN)].flatMap((run) => candidatesIn(text, spanOf(run)));
  const names = new Set(candidates.filter((candidate) => isName(text, candidate)));
  for (const [index, second] of candidates.entries()) {
    const first = candidates[index - 1];
    if (!first) continue;
    const between = text.slice(first.end, second.start);
    if (between === ", " && names.has(first) && hasGivenName(second)) names.add(second);
    if (!JOINS.test(between)) continue;
    const pair = [first, second].filter(({ words }) => !isOrganisation(words.join(" ")));
    const isCouple = pair.some((one) => names.has(one)) || pair.filter(({ words }) => words.length > 1).length === 2;
    if (isCouple) for (const one of pair) names.add(one);
  }
  const spans = [...names, ...[...text.matchAll(IN_LOWER_CASE)].map(spanOf)];
  return spans.map(({ start, end }) => ({ start, end, kind: "person" }));
}

/** The words of a name that would give it away on their own. */
export function tellingWords(name: string): string[] {
  return wordsOf(name).filter((word) => word.length > 2 && !isPlainWord(word) && !IS_PARTICLE.test(word));
}

// "Emprunteur Jean Dupont Montant" is one run of capitals, and the name is what its everyday words leave.
function candidatesIn(text: string, run: Span): Candidate[] {
  const found: Candidate[] = [];
  let current: Candidate | undefined;
  for (const { 0: word, index } of text.slice(run.start, run.end).matchAll(/\S+/g)) {
    const [start, end] = [run.start + index, run.start + index + word.length];
    if (IS_PARTICLE.test(word)) continue;
    if (IS_CUE.test(word) || (isPlainWord(word) && !AFTER_TITLE.test(before(text, start)))) {
      current = undefined;
    } else if (current) {
      current.words.push(word);
      current.end = end;
    } else {
      current = { start, end, words: [word] };
      found.push(current);
    }
  }
  return found;
}

function isName(text: string, candidate: Candidate): boolean {
  const { start, end, words } = candidate;
  const lead = before(text, start);
  if (AFTER_TITLE.test(lead)) return true;
  if (isOrganisation(words.join(" "))) return false;
  if (AFTER_LABEL.test(lead) || BEFORE_DESCRIPTION.test(text.slice(end, end + 20))) return true;

  const inCapitals = words.filter((word) => /^[\p{Lu}'’-]{3,}$/u.test(word)).length;
  if (AFTER_ROLE.test(lead)) return words.length > 1 || hasGivenName(candidate) || inCapitals > 0;
  return words.length > 1 && (hasGivenName(candidate) || (inCapitals > 0 && inCapitals < words.length));
}

function hasGivenName({ words }: Candidate): boolean {
  return words.some((word) => isGivenName(wordsOf(word)[0] ?? ""));
}

function before(text: string, start: number): string {
  return text.slice(Math.max(0, start - 50), start);
}
