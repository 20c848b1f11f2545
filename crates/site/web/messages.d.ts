// What passes between the page and its workers.

/** A job's result is JSON, and the empty text says that the job has ended. */
type ToSession =
  | { kind: "call"; module: WebAssembly.Module; id: number; name: Export; input?: string }
  | { kind: "found"; job: number; found: string };

type FromSession =
  | ({ kind: "called"; id: number } & Called)
  | { kind: "start"; job: number; name: string; task: string }
  | { kind: "cancel"; job: number };

type ToThinker = { module: WebAssembly.Module; name: string; task: string };
