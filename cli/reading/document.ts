import {
  type ParsedTokenInfo,
  Tokenizer,
  TokenizerError,
  TokenParser,
  TokenParserError,
  TokenType,
} from '@streamparser/json';
import type { Fault, Limit } from './faults.ts';
import { MAX_DEPTH, MAX_MB, MAX_VALUES, MB } from './limits.ts';
import type { Piece } from './pieces.ts';

export type Found = { value: unknown } | { fault: Fault; line: number };

const { LEFT_BRACE, LEFT_BRACKET, RIGHT_BRACE, RIGHT_BRACKET, COMMA, COLON } = TokenType;
const PLAYERS_FORMAT = 'solitaire-th';
/** Without these, a string grows by the character, at some 32 bytes each. */
const BUFFERS = { stringBufferSize: 1_024, numberBufferSize: 64 };

/** Stops the tokenizer in the middle of a piece. */
class Broken {
  constructor(readonly fault: Fault) {}
}

/**
 * One JSON text, which ends with a line. An array that holds an object is a list: it is given an
 * item at a time, and the limits apply to each item, so a list may be of any length.
 */
export class JsonDocument {
  /** What has been read, for the caller to take. */
  readonly found: Found[] = [];
  /** Of the value, or the list's item, that is being read. */
  bytes = 0;
  isList = false;
  isOver = false;
  readonly #tokenizer = new Tokenizer(BUFFERS);
  /** None while an item that is over a limit is passed over. */
  #parser: TokenParser | null = this.#makeParser();
  #values = 0;
  #depth = 0;
  #isArray = false;
  #line = 0;
  #itemLine = 0;
  /** What waits for the end of its line, or for an array to prove a list. */
  #waiting: unknown[] = [];

  constructor() {
    this.#tokenizer.onToken = (token) => this.#take(token);
  }

  get isSkipping(): boolean {
    return this.#parser === null;
  }

  /** After a fault, the document takes no more. */
  write({ text, line }: Piece): Fault | undefined {
    const bytes = Buffer.from(text);
    this.#line = line;
    this.bytes += bytes.length;
    try {
      if (this.bytes > MAX_MB * MB) this.#overflow('size');
      this.#tokenizer.write(bytes);
    } catch (error) {
      if (error instanceof Broken) return error.fault;
      if (!(error instanceof TokenizerError)) throw error;
      if (text.includes('\0')) return { kind: 'zero-bytes' };
      // The message is the only place where the tokenizer gives the position.
      const at = Number(/chunk position "(\d+)"/.exec(error.message)?.[1]);
      const [character = ''] = bytes.toString('utf8', at);
      return character === '\n' ? { kind: 'cut' } : { kind: 'unexpected', text: character, line };
    }
    this.isOver = this.#depth === 0 && text.endsWith('\n');
    if (this.isOver && this.#waiting.length > 0) {
      this.found.push({ value: this.#isArray ? this.#waiting : this.#waiting[0] });
    }
    return undefined;
  }

  #makeParser(): TokenParser {
    const parser = new TokenParser();
    parser.onValue = ({ value, key, parent, stack }) => {
      if (this.#isArray) {
        // Taking each item out keeps the array itself empty.
        if (stack.length === 1) this.#waiting.push((parent as unknown[]).pop());
      } else if (stack.length === 0) this.#waiting.push(value);
      else if (stack.length === 1 && key === 'format' && value === PLAYERS_FORMAT) {
        throw new Broken({ kind: 'players-file' });
      }
    };
    return parser;
  }

  #take(info: ParsedTokenInfo): void {
    const { token } = info;
    const opens = token === LEFT_BRACE || token === LEFT_BRACKET;
    const closes = token === RIGHT_BRACE || token === RIGHT_BRACKET;
    const isValue = !closes && token !== COMMA && token !== COLON;
    if (this.#depth === 0 && this.#values === 0) this.#isArray = token === LEFT_BRACKET;
    if (this.#isArray && this.#depth === 1 && isValue) {
      this.isList ||= token === LEFT_BRACE;
      this.#itemLine = this.#line;
    }

    if (opens) this.#depth++;
    if (closes) this.#depth--;
    if (this.#depth - Number(this.isList) > MAX_DEPTH) this.#overflow('depth');
    if (isValue && ++this.#values > MAX_VALUES) this.#overflow('values');
    try {
      this.#parser?.write(info);
    } catch (error) {
      if (!(error instanceof TokenParserError)) throw error;
      throw new Broken({ kind: 'unexpected', text: String(info.value), line: this.#line });
    }
    if (this.isList && this.#depth <= 1) this.#endItem(token);
  }

  #endItem(token: TokenType): void {
    this.#giveWaiting();
    if (token === COMMA) {
      this.bytes = 0;
      this.#values = 0;
    }
    if (this.#parser || (this.#depth > 0 && token !== COMMA)) return;
    // A new parser takes up the list after the item that was passed over.
    this.#parser = this.#makeParser();
    this.#parser.write({ token: LEFT_BRACKET, value: '[' });
    if (this.#depth === 0) this.#parser.write({ token: RIGHT_BRACKET, value: ']' });
  }

  #giveWaiting(): void {
    for (const value of this.#waiting.splice(0)) this.found.push({ value });
  }

  /** A list goes on with its next item. Anything else ends here. */
  #overflow(limit: Limit): void {
    const fault: Fault = { kind: 'over', limit };
    if (!this.isList) throw new Broken(fault);
    if (!this.#parser) return;
    this.#giveWaiting();
    this.found.push({ fault, line: this.#itemLine });
    this.#parser = null;
  }
}
