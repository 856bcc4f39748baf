// JSON that an editor cannot spoil: ASCII in short lines, with no space to wrap at.

const LINE_LENGTH = 72;
/** Anything but visible ASCII. */
const FRAGILE = /[^!-~]/g;

function escapeChar(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Lines break only between values, so one that holds a long string is longer. */
export function makeJsonText(value: unknown): string {
  const json = JSON.stringify(value).replace(FRAGILE, escapeChar);
  const lines: string[] = [];
  let [start, end] = [0, 0];
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\]|\\.)*"|,|$/g)) {
    if (token.startsWith('"')) continue;
    if (index + 1 - start > LINE_LENGTH && end > start) {
      lines.push(json.slice(start, end));
      start = end;
    }
    end = index + 1;
  }
  return `${[...lines, json.slice(start)].join('\n')}\n`;
}
