#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { type CliCommand, HELP, parseCommand } from './arguments.ts';
import { greeting } from './greeting.ts';
import { serve } from './serve.ts';

function fail(message: string, exitCode: number): never {
  console.error(`fifty: ${message}`);
  process.exit(exitCode);
}

function readCommand(): CliCommand {
  try {
    return parseCommand(process.argv.slice(2));
  } catch (error) {
    return fail(`${(error as Error).message}\nTry "fifty --help".`, 2);
  }
}

const command = readCommand();
if (command.help) {
  console.log(HELP);
} else {
  serve(fileURLToPath(new URL('../dist', import.meta.url)), command).then(
    (address) => console.log(greeting(address)),
    (error: Error) => fail(error.message, 1),
  );
}
