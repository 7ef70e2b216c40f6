/** What the server tells the worker: where this version's files are, their paths, and the screens with real paths. */
declare const CLIENT: { root: string; files: string[]; screens: string[] };
