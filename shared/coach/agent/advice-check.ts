import { fold } from "../../base/text/words.ts";

const ISIN = /\b[A-Z]{2}[A-Z0-9]{9}\d\b/;
const TICKER = /\$[A-Z]{2,5}\b|\b(?:ticker|NYSE|NASDAQ)\b:? ?[A-Z]{1,5}\b/;

// In English, French, Italian, German and Spanish, on folded text.
const URGING =
  /\b(buy|sell|invest|put (?:it|that|this|your)|move (?:it|that|this|your)|recommend|suggest|consider|achet\w+|vend\w+|investi\w*|place[rz]|conseill\w+|recommand\w+|compr[ai]\w*|consigli\w+|kauf\w*|verkauf\w*|anleg\w+|empfehl\w+|inviert\w+|recomiend\w+)\b/;
const PRODUCT =
  /\b(etfs?|index funds?|mutual funds?|stocks|shares (?:of|in)|bitcoin|btc|ethereum|crypto\w*|s&p ?500|msci|nasdaq|cac ?40|vanguard|ishares|amundi|voo|vti|vwce|spy|qqq|scpi|opcvm|des actions|azioni|btp|aktien?|acciones)\b/;

/** Whether an answer names an investment product by its code, or urges buying or selling one. */
export function readsAsInvestmentAdvice(answer: string): boolean {
  if (ISIN.test(answer) || TICKER.test(answer)) return true;
  return fold(answer)
    .split(/[.!?\n]+\s/)
    .some((sentence) => URGING.test(sentence) && PRODUCT.test(sentence));
}
