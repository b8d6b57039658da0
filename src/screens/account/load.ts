export const loadAccounts = (): Promise<typeof import('./AccountScreen.tsx')> =>
  import('./AccountScreen.tsx');
