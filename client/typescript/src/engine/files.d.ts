/** The address of each of the engine's files. `make browser` writes the list, and without that it is empty. */
export const files: Record<string, string>;
