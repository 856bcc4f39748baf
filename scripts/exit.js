/**
 * Ends a script whose install or build failed. The tool has already said why, so no stack trace.
 * @param {Error} error
 */
export function exitWith(error) {
  console.error(error.message);
  process.exit(1);
}
