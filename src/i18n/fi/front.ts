export * from './lobby.ts';
export * from './shell.ts';
