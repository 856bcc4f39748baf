// What `verify` will read. Together these keep it within 1 GB of memory, whatever the input.

export const MB = 1_000_000;

/** For one replay. Each is well over what 20,000 actions take, however they are laid out. */
export const MAX_MB = 16;
export const MAX_VALUES = 100_000;
export const MAX_DEPTH = 32;

/** What is passed over in search of the next replay, since a device may never end. */
export const MAX_SKIPPED_MB = 64;
/** So many values in a row that are nothing like a replay mean that this is the wrong file. */
export const MAX_STRAYS = 10_000;
