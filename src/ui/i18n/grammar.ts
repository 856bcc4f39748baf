/** A sentence in each of the language's plural categories. `#` stands for the number. */
type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a language's file is handed, to write numbers and lists in the reader's way. */
export interface Grammar {
  n(number: number): string;
  plural(number: number, forms: PluralForms): string;
  /** "A, B and C". */
  list(items: string[]): string;
}

/** The locale is asked for only when needed, since working it out would delay the first deal. */
export function grammarOf(tag: string, locale = (): string => tag): Grammar {
  const rules = new Intl.PluralRules(tag);
  // Small whole numbers are alike in every locale, which spares the first deal a formatter.
  const n = (number: number): string =>
    Number.isInteger(number) && number >= 0 && number < 1000
      ? `${number}`
      : number.toLocaleString(locale());
  return {
    n,
    plural: (number, forms) => (forms[rules.select(number)] ?? forms.other).replace('#', n(number)),
    list: (items) => new Intl.ListFormat(locale()).format(items),
  };
}
