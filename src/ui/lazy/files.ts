/** The build lists each chunk's files in the page. The development server has no list. */
export function filesOf(chunk: string): string[] {
  return JSON.parse(document.getElementById('chunks')?.textContent ?? '{}')[chunk] ?? [];
}
