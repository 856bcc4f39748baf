/**
 * Finds the JSON values in lines of text. They may be JSON Lines, or each spread over many lines.
 * The difficulty is that a broken line of the first kind looks like the start of the second.
 */

export type Parsed = { ok: true; value: unknown } | { ok: false; line: number };

interface Line {
  number: number;
  text: string;
}

/** Lines that have opened a value and not yet closed it. */
interface Draft {
  lines: [Line, ...Line[]];
  depth: number;
}

/** Yields each value as soon as it is complete, and an array as its items. */
export async function* readValues(texts: AsyncIterable<string>): AsyncGenerator<Parsed> {
  let draft: Draft | undefined;
  let number = 0;

  for await (const text of texts) {
    // Trimming also drops the byte-order marks left in the middle of joined files.
    const line = { number: ++number, text: text.trim() };
    if (!line.text) continue;

    if (draft && !continues(draft, line)) {
      yield* salvage(draft);
      draft = undefined;
    }

    if (draft) {
      draft.lines.push(line);
      draft.depth += countOpenBrackets(line.text);
    } else {
      const whole = parse(line.text);
      if (whole) {
        yield* whole;
        continue;
      }
      draft = { lines: [line], depth: countOpenBrackets(line.text) };
    }

    // Not `<= 0`: the depth is NaN after a string cut short, and that ends the draft too.
    if (!(draft.depth > 0)) {
      yield* parse(draft.lines.map((part) => part.text).join('\n')) ?? salvage(draft);
      draft = undefined;
    }
  }
  if (draft) yield* salvage(draft);
}

function parse(text: string): Parsed[] | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return (Array.isArray(json) ? json : [json]).map((value) => ({ ok: true, value }));
  } catch {
    return undefined;
  }
}

/** Whether the line can come next. In JSON, no value follows another without a separator. */
function continues(draft: Draft, line: Line): boolean {
  const before = draft.lines.at(-1)?.text.at(-1) ?? '';
  return '[{,:'.includes(before) || ']},:'.includes(line.text.charAt(0));
}

/** Brackets opened less those closed, outside strings. NaN if the line ends inside a string. */
function countOpenBrackets(text: string): number {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character)) depth--;
  }
  return inString ? Number.NaN : depth;
}

/**
 * Answers for lines that did not make a value. A whole object among them shows that they were
 * JSON Lines, and each is answered. Otherwise they were one broken value.
 */
function salvage({ lines }: Draft): Parsed[] {
  const isWholeObject = ({ text }: Line) => text.startsWith('{') && parse(text) !== undefined;
  const areRecords = lines.some(isWholeObject) || lines.every(({ text }) => /^\{\s*"/.test(text));
  return (areRecords ? lines : lines.slice(0, 1)).flatMap(
    ({ number, text }) => parse(text) ?? [{ ok: false, line: number }],
  );
}
