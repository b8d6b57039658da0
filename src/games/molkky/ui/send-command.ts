import { enter } from '../../../domain/core/commands.ts';
import type { MolkkyCommand } from '../rules/entries.ts';
import type { MolkkyPlayProps } from './words.ts';

export type SendCommand = (command: MolkkyCommand) => void;

/** Enters commands. `onDone` follows each one that the rules accept. */
export function commandSender(
  { act }: Pick<MolkkyPlayProps, 'act'>,
  onDone?: () => void,
): SendCommand {
  return (command) => act((view) => enter(view, command), onDone);
}
