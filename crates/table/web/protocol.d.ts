// The JSON that passes between the page and the session. The Rust side is in ../src.

/** A segment on the table: the index of its tile in `Game.tiles`, and its index on that tile. */
type Part = [number, number];

/** A tile on a cell. `tile` indexes `Art.tiles`, and `r` counts quarter turns. */
interface Laid {
  tile: number;
  x: number;
  y: number;
  r: number;
}

/** A segment's outline and where a figure stands on it, on a tile that is 100 units wide. */
interface Shape {
  d: string;
  x: number;
  y: number;
}

/** What stays the same for a whole game. */
interface Art {
  key: string;
  /** SVG by `PLAYER-POSE`, 50 units wide around the point where the figure stands. */
  figures: Record<string, string>;
  /** `pictures` (SVG) and `shapes` have an entry for each rotation. */
  tiles: { name: string; label: string; order: number; pictures: string[]; shapes: Shape[][] }[];
  colours: string[];
  guide: { title: string; text: string; tile: number | null }[];
}

interface Seat {
  name: string;
  bot: string | null;
}

interface Standing {
  score: number;
  projected: number;
  supply: { pose: string; label: string; count: number }[];
  goods: [string, number][];
}

interface Feature {
  title: string;
  parts: Part[];
  /** The completed cities that a field borders. */
  cities: Part[];
  owners: number[];
  lines: string[];
}

interface Piece {
  player: number;
  pose: string;
  part: Part;
}

/** A position. Its tiles are the first `turn + 1` of `Game.tiles`. */
interface Frame<F = Feature> {
  turn: number;
  toAct: number | null;
  hand: number | null;
  pieces: Piece[];
  features: F[];
  standings: Standing[];
  /** The unseen copies of each of `Art.tiles`. */
  left: number[];
}

interface ScoreLine {
  players: number[];
  points: number;
  title: string;
  arithmetic: string;
  farm: boolean;
  parts: Part[];
  cities: Part[];
}

interface Entry {
  turn: number;
  player: number;
  tile: number;
  discarded: boolean;
  text: string;
  notes: string[];
  scores: ScoreLine[];
}

interface Placement extends Laid {
  action: string;
}

interface Choice {
  action: string;
  figure: string | null;
  label: string;
  piece: Piece | null;
}

/** A move that is shown and not played. */
interface Suggestion extends Laid {
  choice: string;
  text: string;
  figure: { pose: string; segment: number } | null;
}

interface Verdict {
  player: number;
  played: Suggestion;
  best: Suggestion;
  lost: number;
  /** Each player's chance of winning after the move. */
  chances: number[];
}

interface Outcome {
  winners: number[];
  note: string | null;
  rows: { title: string; points: number[] }[];
  scores: ScoreLine[];
}

interface Game {
  art: string;
  rules: string;
  seats: Seat[];
  tiles: Laid[];
  frame: Frame;
  log: Entry[];
  outcome: Outcome | null;
  review: Verdict[];
  phase: "draw" | "place" | "claim" | "over";
  secondTurn: boolean;
  draws: number[];
  placements: Placement[];
  choices: Choice[];
  canUndo: boolean;
  canRedo: boolean;
  thinking: boolean;
  hinting: boolean;
  reviewing: boolean;
  hint: Suggestion | null;
}

interface View {
  /** Grows with every change to the view. */
  serial: number;
  /** Changes with the position. A request that changes the game must quote it. */
  revision: number;
  /** Changes when another game is put on the table. */
  sitting: number;
  warning: string | null;
  levels: { name: string; bot: string }[];
  colours: { name: string; hex: string }[];
  game: Game | null;
}

interface Lobby {
  saved: { id: string; title: string; detail: string; time: number; over: boolean }[];
  seats: number;
  expansions: { id: string; title: string; seats: number }[];
  maxFileBytes: number;
}

interface Reply {
  error?: { kind: "stale" | "refused"; message: string };
  view?: View;
  art?: Art;
  frame?: Frame;
  lobby?: Lobby;
  /** The titles of a file's games, if it holds several and none was chosen. */
  games?: string[];
  file?: { name: string; text: string };
}

type TableRequest = { op: string; [field: string]: unknown };

/** How a page reaches its session. */
interface Transport {
  kind: "server" | "notebook" | "replay";
  send(request: TableRequest): Promise<Reply>;
  /** Where the browser downloads the saved game with its deck, which no reply holds. */
  saveUrl?: string;
}
