/** One line of JSON for the operator. Nothing from the request goes in it. */
export function logFailure(during: string, error: unknown): void {
  console.error(JSON.stringify({ event: 'failure', during, error: String(error) }));
}
