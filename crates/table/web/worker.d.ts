// How the static site's page calls the worker that has its session. That is in crates/site.

type Export = "page" | "answer" | "record";
type StorageTrouble = "full" | "refused";

interface Called {
  output?: any;
  /** Why the session broke down. The next call gets an empty one. */
  failure?: string;
  trouble: StorageTrouble | null;
}

type CallWorker = (name: Export, input?: string) => Promise<Called>;
