// A rude word inside a name is usually an accident: Scunthorpe, Dickens, Pornchai. So a listed word
// counts only as a whole word, unless no name could hold it.
import lists from 'naughty-words';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { plainText, unaccented } from './spelling.ts';

/** Listed somewhere, but a name or a harmless word somewhere else. */
const INNOCENT = new Set(
  `abbos abo amador anita aranha asser assing balle bander bich bimbo bite bloblos bumbum burro butt
  cerveja cocker cocks comer concha cuming cumming dick dicker dicks dyke escort fager fava folle
  fuk gasti gerber griet hooker inferno johny kanen kimme knor kusi kutta loda lolita lund mama
  marica matje mona mong monta mufti mussa nicht olla paal palle panna pesce péter petuh pinto pippa
  poon porca porco quaglia randi regina reva rosette saco schatje sega semen shiting shota sike siki
  suka tatte tatti tirare topa trio vacca xana zizi фига хрен فرج กะปิ จิ๋ม ขี้ なめ 애자`.split(/\s+/),
);

/** Common words that the lists lack. Model-written. */
const UNLISTED = 'kkk kuay phuck kontol memek ngentot địt сука суки चूतिया मादरचोद สัส'.split(' ');
const UNMISTAKABLE_PHRASE =
  /big\W?(?:dick|cock)s?\b|(?:kill|gas)\W?(?:all\W?|the\W?)?(?:jews|gays|blacks|muslims)|[卐🖕]|ไอ้?สัส|อีดอก|กะหรี่|หี(?![บนึ่-๋])|бля[тд]|пид[оа]р|пизд/u;

/** These count inside a word too. */
const UNMISTAKABLE =
  /f+[u*]+c+k|n+i+g{2,}(?:e+r|a(?!r))|faggot|(?<!s)cunt|asshole|bitch|whore|blowjob|dickhead|cocksuck|shithead|bullshit|motherf|hitler|ควย|เย็ด|เหี้ย|傻逼|操你|씨발/u;

/** What may follow a listed English word and leave it as rude. */
const ENDING = /^(?:s|z|er|ers|ing|head|hole|face|lord|boy|girl|bag|hub|star)?$/;
/** A shorter word of one language is too often a name in another. */
const SHORTEST_LATIN_WORD = 4;
const UNSPACED = /[\p{Script=Thai}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

const SCRAP = /^(?:.|\p{Script=Thai}{2})$/u;

const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const LISTED = new Set(
  Object.values(lists)
    .flat()
    .map((word) => plainText(word).toLowerCase())
    .filter((word) => word.length >= SHORTEST_LATIN_WORD || !/\p{Script=Latin}/u.test(word)),
);

function isRudeEnglish(word: string): boolean {
  return (
    /^[a-z*]{3,}$/.test(word) &&
    ENGLISH.getAllMatches(word).some(
      ({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)),
    )
  );
}

/** `words` are those of `wordsIn`. */
export function isOffensive(text: string, words: string[]): boolean {
  const lower = text.toLowerCase();
  const isListed = (word: string): boolean =>
    (LISTED.has(word) || UNLISTED.includes(word)) && !INNOCENT.has(word);
  return (
    isListed(lower) ||
    UNMISTAKABLE_PHRASE.test(lower) ||
    (UNSPACED.test(text) && segment(lower).some(isListed)) ||
    words.some(
      (word) =>
        !INNOCENT.has(word) &&
        (isListed(word) || UNMISTAKABLE.test(unaccented(word)) || isRudeEnglish(word)),
    )
  );
}

/** The dictionary cuts a name that it does not know into scraps, so the shortest are left out. */
function segment(text: string): string[] {
  const segments = new Intl.Segmenter('th', { granularity: 'word' }).segment(text);
  return Array.from(segments, ({ segment }) => segment).filter((word) => !SCRAP.test(word));
}
