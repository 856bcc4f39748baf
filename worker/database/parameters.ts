// D1 binds parameters only by number. The SQL in this folder names them, as `@winId`.

export type Values = Record<string, string | number | null>;

interface Preparer<Statement> {
  prepare(sql: string): { bind(...values: unknown[]): Statement };
}

/** Prepares each statement with those of the values that it names. */
export function prepareAll<Statement>(
  db: Preparer<Statement>,
  statements: readonly string[],
  values: Values,
): Statement[] {
  return statements.map((sql) => {
    const used: string[] = [];
    const numbered = replaceParameters(sql, (name) => {
      if (!used.includes(name)) used.push(name);
      return `?${used.indexOf(name) + 1}`;
    });
    return db.prepare(numbered).bind(...used.map((name) => values[name]));
  });
}

export function replaceParameters(sql: string, replace: (name: string) => string): string {
  return sql.replace(/@(\w+)/g, (_, name) => replace(name));
}
