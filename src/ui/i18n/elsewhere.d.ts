declare module '*/en.ts?elsewhere' {
  export const elsewhere: typeof import('./en.ts').elsewhere;
}
