let handed: string | null = null;

/** For the Import screen, which opens next: cells that were pasted on another screen. */
export function handText(text: string): void {
  handed = text;
}

export function takeHandedText(): string | null {
  const text = handed;
  handed = null;
  return text;
}
