import { isOffensive } from './offensive.ts';
import type { Doubt } from './reasons.ts';
import { mixesScripts, plainText, wordsIn } from './spelling.ts';

/** An operator's word this long counts inside other words too. */
const LONG_WORD = 5;

/** Not every top-level domain: "Dr.No" and "Anna.Li" are names. */
const COMMON_DOMAINS =
  'com|net|org|info|biz|io|gg|xyz|top|app|dev|tv|co|cc|me|ly|ai|ru|cn|th|uk|us|de|fr|br|eu|tk|bet|vip|win|pro|club|site|shop|store|live|link|online|casino|games?|рф';
const DOT = String.raw`(?:[.。]|\s?[([]\s?(?:dot|\.)\s?[)\]]\s?)`;
const LINK = new RegExp(
  [
    String.raw`:\/\/|\bhttps?:|\bwww\d?${DOT}`,
    String.raw`[\p{L}\d]${DOT}[a-z]{2,}\/`,
    String.raw`[\p{L}\d]{3}${DOT}(?:${COMMON_DOMAINS})(?![\p{L}\p{M}])`,
    String.raw`[\p{L}\d](?:\s?${DOT}\s?| dot )(?:com|net|org)(?![\p{L}\p{M}])`,
    String.raw`\b(?:\d{1,3}\.){3}\d{1,3}\b`,
  ].join('|'),
  'iu',
);

const STAFF_WORD =
  /^(?:(?:site|sys|the|real|game)?admins?|administrat(?:or|ors|ion|eur|rice)|administradora?|mod[eé]ra(?:tors?|dora?|teur)|staff|official|helpdesk|sysop|webmaster|админ|администратор|модератор|مشرف|관리자|운영자)$/u;
/** These are everyday words too, and Mod is a Thai nickname, so they count only in a title's form. */
const STAFF_LABEL = /^\W*(?:support|operator|system)(?: team)?\W*\d*$|[[(<]mod[\])>]|^mod[_\d]/i;
const STAFF_TITLE =
  /solitaire\W?(?:th(?![a-z])|team)|แอดมิน|ผู้ดูแล|ทีมงาน|管理员|管理員|管理者|管理人|官方|運営/iu;

/** What is doubtful in a name. `ownWords` are the operator's, as `nameKey` gives them. */
export function doubtName(name: string, ownWords: readonly string[]): Doubt[] {
  const text = plainText(name);
  const words = wordsIn(text);
  const doubts: Doubt[] = [];
  if (isOffensive(text, words) || ownWords.some((own) => holds(text, words, own))) {
    doubts.push('offensive-name');
  }
  if (LINK.test(text)) doubts.push('link-in-name');
  if (
    STAFF_TITLE.test(text) ||
    STAFF_LABEL.test(text) ||
    words.some((word) => STAFF_WORD.test(word))
  ) {
    doubts.push('staff-name');
  }
  if (mixesScripts(text)) doubts.push('look-alike-name');
  return doubts;
}

function holds(text: string, words: string[], own: string): boolean {
  const isWhole = own.length < LONG_WORD && /^\p{Script=Latin}+$/u.test(own);
  if (isWhole) return words.includes(own);
  return [text.toLowerCase(), ...words].some((each) => each.includes(own));
}
