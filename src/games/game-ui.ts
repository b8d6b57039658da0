import type { ComponentChildren, ComponentType } from 'preact';
import type { AvatarPerson } from '../components/Avatar.tsx';
import type { PillTone } from '../components/Pill.tsx';
import type { MatchDecision } from '../domain/core/commands.ts';
import type { MatchView } from '../domain/core/fold.ts';
import type { Step } from '../domain/core/game.ts';
import type { Entry } from '../domain/core/match.ts';

/** A side as it is shown. */
export interface Side extends AvatarPerson {
  players: string[];
  /** Each player's own avatar. */
  avatars: AvatarPerson[];
  /** The name in two parts, where the first is like another side's. */
  split: [string, string] | null;
}

export interface BoardProps<State> {
  state: State;
  sides: readonly Side[];
  /** Whose turn it is or what ended the game, for between two sides that face each other. */
  caption?: string;
}

export interface LiveBoardProps<State, GameEntry extends Entry> extends BoardProps<State> {
  /** The match, when `state` is where it stands now. */
  live?: MatchView<State, GameEntry>;
  /** Present too when moves can be made from this screen. */
  act?: PlayProps<State, GameEntry>['act'];
  /** In an online game, in place of `act`: this device's side, with `play` while it may move. */
  seat?: { side: number; play?(command: unknown): void };
}

export interface MatchProps<State, GameEntry extends Entry> {
  view: MatchView<State, GameEntry>;
  sides: readonly Side[];
}

export interface ReviewProps<State, GameEntry extends Entry> extends MatchProps<State, GameEntry> {
  /** How many steps have been played. */
  position: number;
}

export interface PlayProps<State, GameEntry extends Entry> extends MatchProps<State, GameEntry> {
  /** Logs what the rules decide. A refusal is shown to the user. `onSaved` may follow a question. */
  act(decide: (view: MatchView) => MatchDecision, onSaved?: () => void): void;
}

/** The controls that every game has. Each pad puts them where they suit it. */
export interface PadSlots {
  lastEvent: ComponentChildren;
  tools: ComponentChildren;
  undo: ComponentChildren;
  /** Present while entry is locked, to be shown in place of whose turn it is. */
  banner: ComponentChildren;
  /** An earlier position is on the board. */
  reviewing: boolean;
}

export interface Tag {
  label: string;
  tone: PillTone;
  /** Worth a line in History. */
  incident?: boolean;
}

export interface Highlight {
  /** A card shows at most one of each kind. */
  kind: string;
  /** Whose feat it is. */
  side: number;
  /** The higher, the more worth telling. Within a kind, equal feats weigh the same. */
  weight: number;
  text: string;
}

/** A row of the move list. */
export interface MoveText {
  who: string;
  played: string;
  /** The total after it, where it has one. */
  total: number | null;
}

export interface FinalScore {
  /** The figure that decided the places, such as sets won. Absent for a result without a score. */
  main?: number;
  /** How it came about, such as each set's score. Empty where there is nothing to add. */
  detail: string;
}

type Decide = (view: MatchView) => MatchDecision;

export interface ComeAndGo {
  /** The ways in which a player can come into the game. */
  joins: { label: string; decide(view: MatchView, player: string): MatchDecision }[];
  /** What one who is in it can do: sit out or come back. Null for neither. */
  changeFor(side: number, seat: number): { isOut: boolean; decide: Decide } | null;
}

export type GameLayout<State, GameEntry extends Entry> =
  /** Played on a field or at a table, and scored here: a scoreboard, an entry pad and a sheet. */
  | { kind: 'scored'; Sheet: ComponentType<PlayProps<State, GameEntry>> }
  /** Played on the screen: the board gets the room, and its clocks stop when it is hidden. */
  | { kind: 'board' };

/** What a game supplies to the common screens, which know no game by name. */
export interface GameUi<State = unknown, GameEntry extends Entry = Entry> {
  title: string;
  movesHeading: string;
  refusals: Readonly<Record<string, string>>;
  Board: ComponentType<LiveBoardProps<State, GameEntry>>;
  MiniBoard: ComponentType<BoardProps<State>>;
  Pad: ComponentType<PlayProps<State, GameEntry> & PadSlots>;
  layout: GameLayout<State, GameEntry>;
  /** The game's own part of the More dialog. */
  Options?: ComponentType<PlayProps<State, GameEntry> & { onDone(): void }>;
  /** A few large words on what has just happened, or is at stake. */
  Call?: ComponentType<MatchProps<State, GameEntry>>;
  /** For a match that people may join and leave. Null while they may not. */
  comeAndGo?(match: MatchProps<State, GameEntry>): ComeAndGo | null;
  /** Whether a player had left by now, and so is not in the next game. */
  hasLeft?(state: State, side: number, seat: number): boolean;
  /** A way to play on, for the winner card. */
  Reprieve?: ComponentType<PlayProps<State, GameEntry>>;
  /** Running clocks, for the scoreboard display. */
  Clocks?: ComponentType<MatchProps<State, GameEntry>>;
  PaperSheet: ComponentType<MatchProps<State, GameEntry>>;
  /** What a replay shows beside the board, such as a chart. */
  Review: ComponentType<ReviewProps<State, GameEntry>>;
  highlights(view: MatchView<State, GameEntry>, sides: readonly Side[]): Highlight[];
  /** For a game with win chance: starts a worker that hands its forecaster to `serveChances`. */
  chanceWorker?: () => Worker;
  /** Such as "To 25". Empty where it is the game's usual one. */
  target?(state: State): string;
  /** The points that a side starts with. */
  headStart?(state: State, side: number): number;
  /** A whole sentence, such as "Aino +6 → 41". */
  describe(step: Step<State, GameEntry>, sides: readonly Side[]): string;
  /** What the voice says of a step, with no symbols in it. */
  speak(step: Step<State, GameEntry>, sides: readonly Side[]): string;
  figures(step: Step<State, GameEntry>, sides: readonly Side[]): MoveText;
  finalScore(view: MatchView<State, GameEntry>, side: number): FinalScore;
  tags(step: Step<State, GameEntry>): Tag[];
  /** A word beside a side's final place, such as "Out". */
  standing(state: State, side: number): string | null;
  /** Such as "Aino to throw". */
  prompt(state: State, sides: readonly Side[]): string;
  /** Such as "Round 6". */
  progress(state: State): string;
  /** Such as "15 throws". */
  length(view: MatchView<State, GameEntry>): string;
  /** The lobby's choices for another match like this one; null for the game's defaults. */
  choicesOf(view: MatchView<State, GameEntry>): unknown;
}
