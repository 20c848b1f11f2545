/** The checksum of the site's files. */
declare const BUILD: string;
/** Their names, with the empty one for the page. */
declare const FILES: string[];
