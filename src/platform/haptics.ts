const PATTERNS = {
  tap: [12],
  warning: [40, 60, 40],
  win: [30, 50, 30, 50, 120],
} as const;

export type Haptic = keyof typeof PATTERNS;

/** Does nothing where there is no vibration, as on iOS. */
export function vibrate(haptic: Haptic): void {
  navigator.vibrate?.([...PATTERNS[haptic]]);
}
