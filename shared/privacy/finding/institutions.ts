import type { Span } from "../../base/reading/wording.ts";
import { isEveryday, isFirstName } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";
import { isDeterminer, isKin, isLinking, isSaint, oneOf } from "./usage.ts";

// An employer or a school identifies a household even if its name is a brand, or all ordinary words.

const isWorking = oneOf("work works worked travaille bosse arbeite arbeitet lavoro lavora");
const isWorker = oneOf("i we he she je il elle ich er sie");
const leadsToWork = oneOf("at for chez bei beim alla da presso");
const followsSchoolName = oneOf("elementary academy primary preschool montessori");
const leadsToSchoolName = oneOf("ecole college lycee creche scuola liceo istituto asilo");
const MOST_WORDS = 3;

/** The names of workplaces and schools: "I work for Summit Ridge", "oak hill elementary", "l'école jules ferry". */
export function findInstitutions({ words }: Passage): Span[] {
  return words.flatMap((cue) => {
    const name = nameBeside(cue);
    const [first, last] = [name[0], name.at(-1)];
    return first && last ? [{ start: first.start, end: last.end }] : [];
  });
}

function nameBeside(cue: Word): Word[] {
  const { previous, next } = cue;
  if (isWorking(cue) && leadsToWork(next) && (!previous || isWorker(previous) || isKin(previous))) {
    const first = next?.next;
    const isName =
      first &&
      (first.isCapitalised || !isEveryday(first.word) || first.publicNames.some(({ start }) => start === first.start));
    return isName ? runFrom(first, "next") : [];
  }
  // A school, a church or a hospital, however its saint is shortened: "st wilf's".
  if (isSaint(cue) && next?.next?.word === "s" && next.publicNames.length === 0) return [next];
  if (followsSchoolName(cue)) {
    const name = runFrom(previous, "previous").reverse();
    const isLed = /^(?:to|at)$/.test(name[0]?.previous?.word ?? "");
    return isLed && name.length > 1 ? name : name.filter(({ standsOut }) => standsOut);
  }
  const isNamed = next && cue.languages.every((one) => one !== "en") && (next.standsOut || isFirstName(next.word));
  return leadsToSchoolName(cue) && isNamed ? runFrom(next, "next") : [];
}

// A name keeps its case, and in lower case it is taken for two words at most.
function runFrom(first: Word | undefined, side: "next" | "previous"): Word[] {
  const run: Word[] = [];
  const most = first?.isCapitalised ? MOST_WORDS : 2;
  for (let word = first; word && run.length < most; word = word[side]) {
    const isBreak = isDeterminer(word) || isLinking(word) || calendarWords().has(word.word) || /^\d/.test(word.word);
    const last = run.at(-1);
    const isApart = last && Math.max(word.start - last.end, last.start - word.end) > 1;
    const isPlainNoun = word.isGeneric && last && !word.isCapitalised && !isFirstName(last.word);
    if (isBreak || isApart || isPlainNoun || word.isCapitalised !== first?.isCapitalised) break;
    run.push(word);
  }
  return run;
}
