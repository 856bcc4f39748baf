// Checks the shape of a stored record or a server's reply. The app needs only a yes or a no, and a
// library that also explains why would add 1.5 kB to every first deal. The Worker, which must
// explain, uses Valibot.

const MISFIT = Symbol();

export interface Schema<T> {
  /** The value with only the fields that the schema names. */
  read(value: unknown): T | typeof MISFIT;
}

export type Infer<S> = S extends Schema<infer T> ? T : never;

type Entries = Record<string, Schema<unknown>>;
type OptionalIn<E> = { [K in keyof E]: undefined extends Infer<E[K]> ? K : never }[keyof E];
type Flat<T> = { [K in keyof T]: T[K] };
type ObjectOf<E> = Flat<
  { [K in Exclude<keyof E, OptionalIn<E>>]: Infer<E[K]> } & { [K in OptionalIn<E>]?: Infer<E[K]> }
>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export function passing<T>(test: (value: unknown) => boolean): Schema<T> {
  return { read: (value) => (test(value) ? (value as T) : MISFIT) };
}

export const unknown = passing<unknown>(() => true);
export const string = passing<string>((value) => typeof value === 'string');
export const boolean = passing<boolean>((value) => typeof value === 'boolean');
export const number = passing<number>((value) => typeof value === 'number' && !Number.isNaN(value));

export function oneOf<const T>(options: readonly T[]): Schema<T> {
  return passing((value) => options.includes(value as T));
}

export function either<A, B>(first: Schema<A>, second: Schema<B>): Schema<A | B> {
  return {
    read(value) {
      const read = first.read(value);
      return read === MISFIT ? second.read(value) : read;
    },
  };
}

export const optional = <T>(schema: Schema<T>): Schema<T | undefined> =>
  either(oneOf([undefined]), schema);
export const nullable = <T>(schema: Schema<T>): Schema<T | null> => either(oneOf([null]), schema);

export function array<T>(item: Schema<T>): Schema<T[]> {
  return {
    read(value) {
      // Spread, since `map` would pass over a hole.
      const items = Array.isArray(value) ? [...value].map(item.read) : [MISFIT];
      return items.includes(MISFIT) ? MISFIT : (items as T[]);
    },
  };
}

export function object<E extends Entries>(entries: E): Schema<ObjectOf<E>> & { entries: E } {
  const fields = Object.entries(entries);
  return {
    entries,
    read(value) {
      if (!isObject(value)) return MISFIT;
      const known: Record<string, unknown> = {};
      for (const [name, schema] of fields) {
        const read = schema.read(value[name]);
        if (read === MISFIT) return MISFIT;
        if (name in value) known[name] = read;
      }
      return known as ObjectOf<E>;
    },
  };
}

/** An object with any keys. It is given as it is. */
export function record<T>(item: Schema<T>): Schema<Record<string, T>> {
  return passing((value) => isObject(value) && is(array(item), Object.values(value)));
}

/** A schema that also asks for these to be true. */
export function checked<T>(schema: Schema<T>, ...tests: ((value: T) => boolean)[]): Schema<T> {
  return {
    read(value) {
      const read = schema.read(value);
      return read !== MISFIT && tests.every((test) => test(read)) ? read : MISFIT;
    },
  };
}

export function is<T>(schema: Schema<T>, value: unknown): value is T {
  return schema.read(value) !== MISFIT;
}

/** Drops the fields that the schema does not name, and throws if the value does not fit. */
export function parse<T>(schema: Schema<T>, value: unknown): T {
  const read = schema.read(value);
  if (read === MISFIT) throw new TypeError('A value has the wrong shape');
  return read;
}
