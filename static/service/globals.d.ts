/** A file of the app. Its name holds a hash and it has sums, or its name never changes and it has mentions. */
interface SiteFile {
  name: string;
  /** The same file gzipped. */
  packed?: string;
  /** SHA-256 in hexadecimal: of the file, and of its gzipped copy, which a host may unpack on the way. */
  sums?: string[];
  /** The hashed names that it links to. A host may add to a page, so it has no fixed sum. */
  mentions?: string[];
  /** Whether it waits for the first solve. */
  later?: boolean;
}

/** What cmd/build writes into sw.js. The page is the last of the files. */
declare const SITE: { script: string; files: SiteFile[] };
