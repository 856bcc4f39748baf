/**
 * Finds the JSON values in lines of text. They may be JSON Lines, or each spread over many lines.
 * The difficulty is that a broken line of the first kind looks like the start of the second.
 */

export type Parsed = { ok: true; value: unknown } | { ok: false; line: number; reason: string };

interface Line {
  number: number;
  text: string;
}

/** Outside its strings, JSON has only punctuation, numbers, `true`, `false` and `null`. */
const NOT_JSON = /[^\s[\]{},:\d.E+\-aeflnrstu]/;

/** Yields each value as soon as it is complete, and a list as its items. */
export async function* readValues(lines: AsyncIterable<string>): AsyncGenerator<Parsed> {
  // An array with no object in it is a list if it is all the input, and otherwise one bad line.
  let doubtful: unknown[] | undefined;
  let count = 0;
  for await (const parsed of splitValues(lines)) {
    if (doubtful) yield found(doubtful);
    doubtful = undefined;
    count++;

    if (!parsed.ok || !Array.isArray(parsed.value)) yield parsed;
    else if (parsed.value.some((item) => item instanceof Object)) yield* parsed.value.map(found);
    else if (count === 1) doubtful = parsed.value;
    else yield parsed;
  }
  if (doubtful) yield* doubtful.map(found);
}

async function* splitValues(texts: AsyncIterable<string>): AsyncGenerator<Parsed> {
  /** Lines that have opened a value and not yet closed it. */
  const draft: Line[] = [];
  let depth = 0;
  let number = 0;

  for await (const text of texts) {
    // Trimming also drops the byte-order marks left in the middle of joined files.
    const line = { number: ++number, text: text.trim() };
    if (!line.text) continue;

    // In JSON, no object follows another value without a separator.
    const previous = draft.at(-1);
    if (previous && !/[[,:]$/.test(previous.text) && isWholeObject(line)) {
      yield* draft.splice(0).map(parseLine);
    }

    if (draft.length === 0) {
      const parsed = parseLine(line);
      if (parsed.ok || !opensValue(line)) {
        yield parsed;
        continue;
      }
      depth = 0;
    }

    draft.push(line);
    depth += countOpenBrackets(line);
    if (depth <= 0) yield* parseDraft(draft.splice(0));
  }
  yield* parseDraft(draft);
}

function parseDraft(lines: Line[]): Parsed[] {
  const [first] = lines;
  if (!first) return [];
  const parsed = parseLine({ ...first, text: lines.map((line) => line.text).join('\n') });
  // A broken value that was pretty-printed gets one answer, and broken JSON Lines get one each.
  const isPretty = /^[[{\s]+$/.test(first.text) && !lines.some(isWholeObject);
  return parsed.ok || isPretty ? [parsed] : lines.map(parseLine);
}

function parseLine({ number, text }: Line): Parsed {
  try {
    return found(JSON.parse(text));
  } catch (error) {
    return { ok: false, line: number, reason: (error as SyntaxError).message };
  }
}

function found(value: unknown): Parsed {
  return { ok: true, value };
}

function isWholeObject(line: Line): boolean {
  return line.text.startsWith('{') && line.text.endsWith('}') && parseLine(line).ok;
}

/** In two steps, since one pattern for a string with its escapes backtracks on a long one. */
function withoutStrings(text: string): string {
  return text.replace(/\\./g, '_').replace(/"[^"]*"/g, '');
}

function opensValue({ text }: Line): boolean {
  return /^[[{]/.test(text) && !NOT_JSON.test(withoutStrings(text));
}

function countOpenBrackets({ text }: Line): number {
  let open = 0;
  for (const character of withoutStrings(text)) {
    if (character === '[' || character === '{') open++;
    if (character === ']' || character === '}') open--;
  }
  return open;
}
