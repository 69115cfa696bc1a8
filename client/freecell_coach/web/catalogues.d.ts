// The server makes this module from the catalogues in `languages/`.
export const CATALOGUES: Record<string, { name: string; aliases: string[]; words: Record<string, string> }>;
