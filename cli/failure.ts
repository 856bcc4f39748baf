/** A problem that the user can put right. It is printed as a sentence, without a stack trace. */
export class Failure extends Error {}

/** A command typed wrongly. */
export class UsageError extends Failure {}

/** The `code` of one of Node's errors, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EEXIST: 'it is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'part of that path is a file, not a folder',
};

/** Why a file operation failed, as the end of a sentence. */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}
