// The text that the lobby needs. Only its type is used: it is what each translation has to match.
export * from './lobby.ts';
export * from './shell.ts';
