import type { Span } from "./passages.ts";
import { anyOf } from "./vocabulary.ts";
import type { Written } from "./written.ts";

// "Aim for 400" and "a 10% discount would" state nothing about the household, so no tool can have given them.

const SUPPOSING =
  anyOf(`if would could might should try(ing)? consider aim(ing)? suggest recommend let_s how_about what_about say you_d i_d you_can
  si essa[iy]* vise[rz]? pourr(ais|ait|iez) *erai(s|t|ent) *eriez
  wenn wurde* konnte* konntest ware* versuch* sollte* se prova(te)? punta(te)? potre* *(rebbe|resti|reste)`);
const COMMANDING = /^\W*(?:cut|trim|reduce|lower|cap|set|put|move|keep|limit|reduisez|fixez|riduci|riducete)\b/;
const SETTING =
  anyOf(`aim(ing)?_(for|at) try say (target|goal|cap|limit|budget)_(would|could|might)_be cut(s|ting)? trim* shav* reduc* lower(ing|ed)? rais(e|ing) cap(ping|ped)?(?=_[a-z]+_(?:[a-z]+_)*at)
  (set|setting|put|putting)_(aside|away) mov(e|ing) transfer(ring)? extra another (keep|keeping|stay|staying)_([a-z]+_){0,3}(under|below)
  (set|setting|suggest|recommend|consider)_an?(_[a-z]+){0,3}
  vise[rz]? redui* baiss* fix(ez|er) plafonn(ez|er) senk* kurz(en|t) reduzier* punta(te|re)? ridu* taglia*`);
const TO_FIGURE = /^(?: +[a-z'-]+){0,5} *[~$€£]?$/;
const PRESENT = /\b(?:your|the|its|that|this|from|current|votre|vos|ihre?n?|dai?) +[~$€£]?$/;
const CUT =
  /^ ?(?:%|[$€£]? ?(?:a|per) [a-z]+) *(?:[a-z]+ )?(?:discount|cut|reduction|trim|off|less|cheaper|de moins|de remise|weniger|rabatt|in meno|di sconto)\b/;
const BY = /\b(?:um|auf) +$/;

/**
 * Whether a figure is a round number that its sentence suggests or supposes. `plain` is the whole text in lower case.
 */
export function isSuggested(plain: string, sentence: Span, figure: Written): boolean {
  const isRound = figure.readings.some(({ value, step }) => step >= 1 && value % 5 === 0);
  const words = plain.slice(sentence.start, sentence.end);
  if (!isRound || !(words.search(SUPPOSING) >= 0 || COMMANDING.test(words))) return false;
  const [before, after] = [plain.slice(sentence.start, figure.start), plain.slice(figure.end, sentence.end)];
  const isSet = [...before.matchAll(SETTING)].some(({ index, 0: verb }) =>
    TO_FIGURE.test(before.slice(index + verb.length)),
  );
  // German has the verb last.
  const isSetAfter = BY.test(before) && after.slice(0, 30).search(SETTING) >= 0;
  return !PRESENT.test(before) && (isSet || isSetAfter || CUT.test(after));
}
