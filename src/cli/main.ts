#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { type CliCommand, HELP, parseCommand } from './arguments.ts';
import { greeting } from './greeting.ts';
import { serve } from './serve.ts';

const APP = fileURLToPath(new URL('../dist', import.meta.url));

function fail(message: string, exitCode: number): never {
  console.error(`fifty: ${message}`);
  process.exit(exitCode);
}

function readCommand(): CliCommand {
  try {
    return parseCommand(process.argv.slice(2), process.env);
  } catch (error) {
    return fail(`${(error as Error).message}\nTry "fifty --help".`, 2);
  }
}

/** The server's code is loaded only by the commands that need it. */
async function run(command: CliCommand): Promise<string> {
  if (command.name === 'help') return HELP;
  if (command.name === 'static') return greeting(await serve(APP, command));
  if (command.name === 'server') return (await import('./run-server.ts')).runServer(APP, command);
  (await import('../server/database/backup.ts')).backUp(command.data, command.file);
  return `Saved ${command.file}`;
}

run(readCommand()).then(console.log, (error: Error) => fail(error.message, 1));
