/** The build wraps every `import()` in this, in place of Vite's own, and lists the files it needs. */
export async function __vitePreload<T>(load: () => Promise<T>, files: string[] = []): Promise<T> {
  await window.page.files.fetch(files);
  return load();
}
