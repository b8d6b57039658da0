export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address only after the user has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}

/** Such as `fifty-backup-2026-06-14.json`, by the local date. */
export function datedFileName(kind: string, extension: string, date = new Date()): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return `fifty-${kind}-${parts.map((part) => String(part).padStart(2, '0')).join('-')}.${extension}`;
}
