import type { ComponentType } from 'preact';

/** A side as the lobby has it. One without players is the computer's. */
export interface LobbySide {
  name: string;
  /** Their ids. */
  players: string[];
  /** Their names, in the same order. Only the lobby's form needs them. */
  names?: string[];
}

/** Something to settle before a match is played, with the choices that each answer gives. */
export interface SetupQuestion<Choices = unknown> {
  text: string;
  answers: { label: string; choices: Choices }[];
}

export interface SetupFormProps<Choices> {
  choices: Choices;
  sides: readonly LobbySide[];
  /** For a tournament: nothing that concerns particular sides, of which there are none yet. */
  rulesOnly?: boolean;
  onChange(choices: Choices): void;
}

/** What a game supplies to the lobby. `Choices` is plain data, which the lobby remembers. */
export interface GameSetup<Choices = unknown> {
  /** Gives the defaults for anything that it cannot use, null included. */
  read(remembered: unknown): Choices;
  /** The choices that `/?rules=` names. */
  preset(name: string): Choices | null;
  /** Such as "Two sets on points". */
  summary(choices: Choices, sides: readonly LobbySide[]): string;
  /** Why no match can be played with these choices, in words. */
  problem(choices: Choices, sides: readonly LobbySide[]): string | null;
  /** Asked in place of any problem, since its answers may solve that. */
  question?(choices: Choices, sides: readonly LobbySide[]): SetupQuestion<Choices> | null;
  options(choices: Choices, sides: readonly LobbySide[]): unknown;
  /** The choices that give these options, for a tournament, which stores only the options. */
  choicesFor(options: unknown): Choices;
  isRatedByDefault(choices: Choices, sides: readonly LobbySide[]): boolean;
  /** The players whom a draw spreads over the teams, such as children. */
  keptApart?(choices: Choices): readonly string[];
  Form: ComponentType<SetupFormProps<Choices>>;
  /** For a game that makes its own sides from the roster, in place of singles or teams. */
  seating?: {
    /** Null when the roster does not suit the game. */
    sides(roster: readonly string[], choices: Choices): string[][] | null;
    /** The shortest roster, where that is not two. */
    fewest?: number;
    /** How the roster is seated, and how many it takes. */
    help: string;
  };
}
