/** How a page reaches its session. What passes between them is in protocol.d.ts. */
interface Transport {
  kind: "server" | "site" | "notebook" | "replay";
  send(request: TableRequest): Promise<Reply>;
  /** Where the browser downloads the saved game with its deck, which no reply holds. */
  savedGame?(): Promise<string>;
}
