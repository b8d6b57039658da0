export const loadSpace = (): Promise<typeof import('./SpaceScreen.tsx')> =>
  import('./SpaceScreen.tsx');
