// Written from the Rust types by `UPDATE_PROTOCOL=1 cargo test -p carcassonne-table --lib`.

// prettier-ignore
/**
 * What stays the same for a whole game.
 */
type Art = {
/**
 * Tells the art of different rules and languages apart.
 */
key: string,
/**
 * By name, which for a player's figure is `PLAYER-POSE`.
 */
figures: { [key in string]: Drawing }, tiles: Array<TileArt>,
/**
 * The road of a bridge, either way.
 */
bridges: Array<Shape>, colours: Array<string>, guide: Array<Paragraph>, };

// prettier-ignore
type ChoiceView = { action: string,
/**
 * The id of its group. The choice to do nothing has none.
 */
group: string | null,
/**
 * All that it does, in a sentence.
 */
title: Words,
/**
 * The cell that it points at, and the segment if it means one.
 */
cell: Square | null, part: SegmentRef | null,
/**
 * The point of the board that it means, unless it means the whole cell.
 */
point: [number, number] | null,
/**
 * The figure that it puts down.
 */
piece: PieceView | null,
/**
 * What it builds.
 */
builds: Array<Sprite>,
/**
 * The cells where the tile that it brings could go.
 */
opens: Array<Square>,
/**
 * The figures that it takes off the board.
 */
removes: Array<PieceView>,
/**
 * The direction of the arrow key that plays it.
 */
arrow: [number, number] | null,
/**
 * A word or two.
 */
label: Words,
/**
 * A key of `Art.figures`.
 */
picture: string | null,
/**
 * A place in `Art.tiles`.
 */
tile: number | null,
/**
 * Another player whom it concerns.
 */
player: number | null,
/**
 * Choices that differ only in an amount share one button.
 */
amount: number | null, };

// prettier-ignore
/**
 * How a game was set up, for the next to start from.
 */
type Chosen = { expansions: Array<string>, values: { [key in string]: SettingValue }, };

// prettier-ignore
type Clocks = {
/**
 * Each seat's milliseconds, when the view was made.
 */
left: Array<number>,
/**
 * The seat whose clock runs.
 */
running: number | null, paused: boolean, };

// prettier-ignore
type Control = { "kind": "switch" } | { "kind": "pick", values: Array<[string, Words]>, } | { "kind": "count", most: number, placeholder: Words, };

// prettier-ignore
type Counted = {
/**
 * Unless the page has it.
 */
art: Art | null, chosen: Chosen, names: Array<Words>, cell: Square,
/**
 * For that cell, one for each of `Art.tiles`.
 */
fits: Array<Fit>,
/**
 * The places on its tile for each kind of thing.
 */
offers: Array<Array<ThingView>>,
/**
 * One for each of `Draft.things`.
 */
things: Array<ThingView>, tallies: Array<TallyView>,
/**
 * What the last animal can be worth, if the big top stands on the table.
 */
animals: Array<number>,
/**
 * The table as a game that is over, or else the first reason why it is none.
 */
game: GameView | null, problem: Problem | null, };

// prettier-ignore
type Counting = { draft: Draft,
/**
 * The cell that is being entered.
 */
x: number, y: number,
/**
 * The key of the art that the page has.
 */
art: string, };

// prettier-ignore
type Download = { name: string, text: string, };

// prettier-ignore
/**
 * It need not be a position that a game can have. Browsers store it, so a field that is added
 * needs a default.
 */
type Draft = { options: Record<string, unknown>, seats: Array<Seat>, tiles: Array<DraftTile>, things: Array<Thing>,
/**
 * Each player's numbers, by the name of their [`Tally`].
 */
tallies: Array<{ [key in string]: number }>,
/**
 * Who plays next, if the game goes on.
 */
next: number,
/**
 * The last animal under the big top, once it has been turned over.
 */
animal?: number, };

// prettier-ignore
type DraftTile = { name: string, x: number, y: number,
/**
 * Quarter turns.
 */
r: number, };

// prettier-ignore
/**
 * SVG that is `size` units square, around the point where it stands.
 */
type Drawing = { svg: string, size: number,
/**
 * How far from that point it reaches.
 */
reach: number, };

// prettier-ignore
/**
 * A turn, or something that happened between two.
 */
type Entry = {
/**
 * How many turns had placed their tile afterwards.
 */
turn: number, player: number,
/**
 * The place in `GameView.tiles` of the tile that was placed.
 */
laid: number | null,
/**
 * The place in `Art.tiles` of the tile that was discarded.
 */
discarded: number | null,
/**
 * The same of a tile at a bazaar.
 */
traded: number | null,
/**
 * What the player did, to follow their name.
 */
text: Words, notes: Array<Phrase>,
/**
 * The cells of the dragon's walk.
 */
path: Array<Square>, scores: Array<ScoreLine>, };

// prettier-ignore
type ExpansionView = { id: string, title: Words,
/**
 * The most seats with it.
 */
seats: number, };

// prettier-ignore
/**
 * A refusal, as the page gets it.
 */
type Failure = { kind: FailureKind, message: Words, };

// prettier-ignore
type FailureKind = "stale" | "too-large" | "refused";

// prettier-ignore
type FeatureView = { title: Words, parts: Array<SegmentRef>,
/**
 * The completed cities that a field borders.
 */
cities: Array<SegmentRef>, owners: Array<number>, lines: Array<Words>, };

// prettier-ignore
/**
 * A kind of tile, for a cell.
 */
type Fit = {
/**
 * All that look different.
 */
rotations: Array<number>,
/**
 * Those that suit the neighbours.
 */
fitting: Array<number>,
/**
 * The copies that lie nowhere else.
 */
left: number, };

// prettier-ignore
type Format = "record" | "notation" | "replay";

// prettier-ignore
/**
 * A position. A replay stores numbers in the place of its features.
 */
type Frame<F = FeatureView> = {
/**
 * How many turns have placed their tile.
 */
turn: number,
/**
 * Its tiles are this many of `GameView.tiles`, from the first.
 */
laid: number, toAct: number | null, hand: number | null, pieces: Array<PieceView>, neutrals: Array<Sprite>,
/**
 * Towers and the like, which are drawn under the figures.
 */
buildings: Array<Sprite>, market: Market | null,
/**
 * The cells of the dragon's walk, while one is under way.
 */
path: Array<Square>, features: Array<F>, standings: Array<PlayerPanel>,
/**
 * The unseen copies of each of `Art.tiles`.
 */
left: Array<number>,
/**
 * How many of them can still be drawn. The rest lie under hills.
 */
tilesLeft: number, };

// prettier-ignore
type GameView = {
/**
 * The key of its `Art`.
 */
art: string, rules: Words, chosen: Chosen, seats: Array<SeatView>,
/**
 * In the order in which they were placed.
 */
tiles: Array<Laid>,
/**
 * The `turn` of the game's first frame.
 */
firstTurn: number, frame: Frame<FeatureView>, log: Array<Entry>, outcome: Outcome | null, review: Array<Verdict>, reports: Array<PlayerReport>,
/**
 * How many turns a whole review has.
 */
reviewable: number,
/**
 * The engine's name for what is due.
 */
phase: string, step: Step, secondTurn: boolean,
/**
 * Whether what is due is left to chance, and so is named by a referee.
 */
chance: boolean, draws: Array<number>,
/**
 * The action for each of them.
 */
drawActions: Array<string>, placements: Array<PlacementView>, choices: Array<ChoiceView>, groups: Array<Group>, canUndo: boolean, canRedo: boolean,
/**
 * Whether people name the tiles, so that a turn can be entered again.
 */
refereed: boolean,
/**
 * How many later turns wait for the one that is being corrected.
 */
waitingTurns: number,
/**
 * What the game was set up with.
 */
terms: Terms,
/**
 * Whether aids can be had at the moment.
 */
aids: boolean, clocks: Clocks | null, thinking: boolean, hinting: boolean, reviewing: boolean, hint: Suggestion | null, };

// prettier-ignore
/**
 * Choices of one kind, which are offered together.
 */
type Group = { id: string,
/**
 * The name on its button.
 */
label: Words,
/**
 * Its keys in `Art.figures`.
 */
pictures: Array<string>,
/**
 * What is asked, to follow the player's name.
 */
question: Words,
/**
 * How to answer.
 */
text: Words, };

// prettier-ignore
/**
 * A tile on a cell. `tile` indexes `Art.tiles`, and `r` counts quarter turns.
 */
type Laid = { tile: number, x: number, y: number, r: number,
/**
 * The place in `Art.bridges` of the bridge on it, whose road is its last segment.
 */
bridge: number | null, };

// prettier-ignore
/**
 * In JSON it is a code such as `fa`. One that the table does not speak is read as English.
 */
type Language = string;

// prettier-ignore
type Level = { name: string, label: Words, bot: string, };

// prettier-ignore
/**
 * Neither says anything about the order of the deck.
 */
type Links = { game: string, position: string, };

// prettier-ignore
/**
 * A game in a list.
 */
type Listed = {
/**
 * Each player's name and score.
 */
players: Array<[Words, number]>, detail: Words, };

// prettier-ignore
type Lobby = {
/**
 * The latest first.
 */
saved: Array<SavedGame>,
/**
 * Whether there are older ones.
 */
older: boolean,
/**
 * The latest game that is not over.
 */
unfinished: SavedGame | null,
/**
 * The most seats without an expansion.
 */
seats: number, expansions: Array<ExpansionView>, settings: Array<Setting>, maxFileBytes: number, };

// prettier-ignore
/**
 * The bazaar that is under way. Its tiles are places in `Art.tiles`.
 */
type Market = {
/**
 * The tile that is bid for.
 */
lot: number | null,
/**
 * The others that are still for sale.
 */
others: Array<number>, };

// prettier-ignore
/**
 * An empty cell beside the tiles, and what could still fill it.
 */
type OpenCell = { cell: Square,
/**
 * The unseen tiles that fit, as places in `Art.tiles`.
 */
tiles: Array<number>,
/**
 * Their copies, which are 0 for a dead cell.
 */
count: number, };

// prettier-ignore
type Outcome = { winners: Array<number>, notes: Array<Words>, rows: Array<SheetRow>,
/**
 * The final scoring.
 */
scores: Array<ScoreLine>, };

// prettier-ignore
type Paragraph = {
/**
 * The expansion whose rules begin here.
 */
section: Words | null, title: Words, text: Words,
/**
 * A tile to show beside it.
 */
tile: number | null,
/**
 * Or the key of a figure.
 */
figure: string | null, };

// prettier-ignore
/**
 * A sentence that names players. In JSON it is a list of text, and of seats whose names go there.
 */
type Phrase = Array<string | number>;

// prettier-ignore
/**
 * A player's figure, centred on a point.
 */
type PieceView = { player: number, pose: string,
/**
 * A figure on a tower, for one, is on no segment.
 */
part: SegmentRef | null, x: number, y: number, };

// prettier-ignore
type PlacementView = { action: string,
/**
 * The bridge without which it would not fit.
 */
needs: Sprite | null, tile: number, x: number, y: number, r: number,
/**
 * The place in `Art.bridges` of the bridge on it, whose road is its last segment.
 */
bridge: number | null, };

// prettier-ignore
type PlayerPanel = { score: number, projected: number, supply: Array<Supply>,
/**
 * Whether they have left the game.
 */
gone: boolean,
/**
 * Whatever they have that is shown in a word or two, such as goods.
 */
holds: Array<Words>, possessions: Array<Possession>, };

// prettier-ignore
/**
 * How one player did in the turns that have been reviewed.
 */
type PlayerReport = {
/**
 * From 0 to 1.
 */
accuracy: number | null,
/**
 * The points that their tiles gave them, against average draws.
 */
luck: number, };

// prettier-ignore
/**
 * Something that a player has, and that is shown as a picture.
 */
type Possession = { label: Words,
/**
 * A key of `Art.figures`.
 */
picture: string | null,
/**
 * Or a place in `Art.tiles`.
 */
tile: number | null,
/**
 * A number to show beside it.
 */
count: number | null,
/**
 * Whose figure it is, if it is a prisoner.
 */
owner: number | null, };

// prettier-ignore
type Problem = { text: Words,
/**
 * Where to look.
 */
cell: Square | null, };

// prettier-ignore
/**
 * All that a replay's page knows.
 */
type Replay = { view: View, art: Art,
/**
 * Every position but the last, from the game's first.
 */
frames: Array<Frame<number>>, features: Array<FeatureView>, };

// prettier-ignore
type Reply = { error?: Failure, view?: View, art?: Art, frame?: Frame<FeatureView>, cells?: Array<OpenCell>, lobby?: Lobby,
/**
 * A file's games, if it holds several and none was chosen.
 */
games?: Array<Listed>,
/**
 * Whether the file goes on after them.
 */
moreGames?: boolean, file?: Download, links?: Links, counted?: Counted, };

// prettier-ignore
type SavedGame = { id: string,
/**
 * In milliseconds since 1970.
 */
time: number, over: boolean,
/**
 * Each player's name and score.
 */
players: Array<[Words, number]>, detail: Words, };

// prettier-ignore
type ScoreLine = { players: Array<number>, points: number, title: Words, arithmetic: Words, farm: boolean, parts: Array<SegmentRef>, cities: Array<SegmentRef>, };

// prettier-ignore
/**
 * A person at this screen, or a computer player.
 *
 * ```
 * use carcassonne_bots::BotSpec;
 * use carcassonne_table::Seat;
 * let seats = [Seat::new("Ann", None), Seat::new("Robot", Some(BotSpec::GREEDY))];
 * assert!(seats[0].bot.is_none());
 * ```
 */
type Seat = {
/**
 * The name. If it is empty the seat's colour is shown, and past 60 characters it is cut.
 */
name: string,
/**
 * The computer player, or `None` for a person.
 */
bot: string | null, };

// prettier-ignore
type SeatColour = { name: Words, hex: string, };

// prettier-ignore
/**
 * A [`Seat`] with its name as it is shown.
 */
type SeatView = { name: Words, bot: string | null, };

// prettier-ignore
/**
 * A segment on the table: its tile's place in `GameView.tiles`, and its place on that tile.
 */
type SegmentRef = [number, number];

// prettier-ignore
type Setting = {
/**
 * Its key in the engine's options. A dot leads into an object.
 */
id: string, label: Words,
/**
 * The expansion without which it is not offered.
 */
expansion: string | null, control: Control, usual: SettingValue, };

// prettier-ignore
type SettingValue = boolean | string;

// prettier-ignore
type Setup = { options: Record<string, unknown>, seats: Array<Seat>,
/**
 * As it was typed: JavaScript's numbers do not hold every seed.
 */
seed: string, referee: boolean, terms: Terms, };

// prettier-ignore
/**
 * A segment's outline and where a figure stands on it, on a tile that is 100 units wide.
 */
type Shape = { d: string, x: number, y: number, };

// prettier-ignore
/**
 * Each player's points of one kind.
 */
type SheetRow = { title: Words, points: Array<number>, };

// prettier-ignore
/**
 * A further decision of a turn that was not the best.
 */
type Slip = { better: Words, player: number,
/**
 * In points of expected margin.
 */
lost: number,
/**
 * In the chance of winning, from 0 to 1.
 */
winLost: number,
/**
 * Both together. It is 0 for a best move.
 */
cost: number, };

// prettier-ignore
/**
 * A drawing that belongs to nobody, centred on a point.
 */
type Sprite = {
/**
 * Its key in `Art.figures`.
 */
name: string, x: number, y: number, };

// prettier-ignore
/**
 * A cell.
 */
type Square = { x: number, y: number, };

// prettier-ignore
/**
 * Which of the page's ways of asking is due.
 */
type Step = "draw" | "place" | "choose" | "over";

// prettier-ignore
/**
 * A move that is shown and not played.
 */
type Suggestion = {
/**
 * The action that follows the placement.
 */
choice: string, text: Words, figure: PieceView | null, tile: number, x: number, y: number, r: number,
/**
 * The place in `Art.bridges` of the bridge on it, whose road is its last segment.
 */
bridge: number | null, };

// prettier-ignore
/**
 * A player's figures of one kind that are in hand.
 */
type Supply = { pose: string, label: Words, count: number, };

// prettier-ignore
type TableRequest = {
/**
 * The revision of the position that the sender was looking at.
 */
revision?: number,
/**
 * The serial number of the view that the sender has, and need not get again.
 */
serial?: number,
/**
 * What to answer in, if not English.
 */
language?: Language, } & ({ "op": "view" } | { "op": "art" } | { "op": "lobby", saved?: number, } | { "op": "frame", turn: number, } | { "op": "cells", turn?: number, } | { "op": "export", format: Format, } | { "op": "links", turn?: number, } | { "op": "count" } & Counting | { "op": "play-on", draft: Draft, referee: boolean, } | { "op": "new" } & Setup | { "op": "open" } & Upload | { "op": "resume", id: string, } | { "op": "seats", seats: Array<Seat>, turn?: number, } | { "op": "try", turn: number, } | { "op": "back" } | { "op": "correct", turn: number, } | { "op": "drop-waiting" } | { "op": "play", action: string, } | { "op": "advance" } | { "op": "undo" } | { "op": "redo" } | { "op": "end" } | { "op": "leave", player: number, } | { "op": "shuffle" } | { "op": "hint" } | { "op": "review" } | { "op": "pause", paused: boolean, } | { "op": "dismiss" });

// prettier-ignore
type TallyView = { id: string, label: Words, range: [number, number],
/**
 * What it is if nothing is entered.
 */
usual: number,
/**
 * Whether it matters only if the game goes on.
 */
later: boolean, };

// prettier-ignore
/**
 * The default is a friendly game.
 */
type Terms = {
/**
 * On each person's clock at the start. With 0 there are no clocks.
 */
minutes: number,
/**
 * The seconds that each placed tile adds.
 */
increment: number,
/**
 * Whether hints, undo and the like can be had before the end.
 */
aids: boolean, };

// prettier-ignore
/**
 * Something on a tile.
 */
type Thing = { what: string,
/**
 * It counts only for a player's figure.
 */
player: number, x: number, y: number,
/**
 * Without one, it is on the tile as a whole.
 */
spot: string | null, };

// prettier-ignore
/**
 * A thing as it is drawn.
 */
type ThingView = { thing: Thing, kind: Words,
/**
 * Where on its tile it is.
 */
place: Words,
/**
 * Its key in `Art.figures`, which for a player's figure follows `PLAYER-`.
 */
drawing: string, owned: boolean,
/**
 * Whether the game has only one, so that it leaves any place that it had.
 */
unique: boolean,
/**
 * The segment of its tile that it stands on.
 */
segment: number | null, x: number, y: number, };

// prettier-ignore
type TileArt = { name: string, label: Words,
/**
 * Sorts tiles that look alike together.
 */
order: number,
/**
 * How many the deck has at the start.
 */
copies: number,
/**
 * For each rotation.
 */
pictures: Array<string>, shapes: Array<Array<Shape>>, };

// prettier-ignore
type Upload = { name: string,
/**
 * The file's bytes in Base64.
 */
data: string,
/**
 * Which of its games, from 0.
 */
index?: number, };

// prettier-ignore
/**
 * What the review makes of one turn.
 */
type Verdict = {
/**
 * The turn's number.
 */
turn: number, played: Suggestion, best: Suggestion, slips: Array<Slip>,
/**
 * Each player's chance of winning after the turn.
 */
chances: Array<number>, player: number,
/**
 * In points of expected margin.
 */
lost: number,
/**
 * In the chance of winning, from 0 to 1.
 */
winLost: number,
/**
 * Both together. It is 0 for a best move.
 */
cost: number, };

// prettier-ignore
type View = {
/**
 * Grows with every change to the view.
 */
serial: number,
/**
 * Changes with the position. A request that changes the game must quote it.
 */
revision: number,
/**
 * Changes when another game is put on the table.
 */
sitting: number,
/**
 * What is wrong for as long as it lasts.
 */
warning: Words | null,
/**
 * What the players should know, until they dismiss it.
 */
notices: Array<Words>,
/**
 * Whether the game that this one branched from can be put back.
 */
branched: boolean,
/**
 * What its text is written in.
 */
language: Language, levels: Array<Level>, colours: Array<SeatColour>, game: GameView | null, };

// prettier-ignore
/**
 * In JSON it is a string.
 */
type Words = string;
