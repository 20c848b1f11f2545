/** A Fluent message: text, the names of values, and variants to choose from. `*` is the default. */
type Pattern = (string | { name: string; variants?: Record<string, Pattern> })[];

/** The page's messages in each language, which `src/web.rs` puts in front of the modules. */
declare const CATALOGUES: {
  code: string;
  name: string;
  direction: "ltr" | "rtl";
  messages: Record<string, Pattern>;
}[];
