/** A chunk's script, then what it needs, as the build lists them. The development server has no list. */
export function filesOf(chunk: string): string[] {
  const list = document.getElementById('chunks')?.textContent;
  if (!list) return [];
  const { hash, needs } = JSON.parse(list);
  return [`${chunk}-${hash}.js`, ...(needs[chunk] ?? [])];
}
