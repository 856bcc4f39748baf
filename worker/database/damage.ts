/** Whether an error says that SQLite cannot make sense of the database's file. */
export function isDamage(error: unknown): boolean {
  return /SQLITE_(CORRUPT|NOTADB)|image is malformed|not a database/.test(String(error));
}
