/** A byte order mark wins over `encoding`. Bytes that the encoding does not have become U+FFFD. */
export function readText(file: Blob, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Whether reading as UTF-8 replaced any bytes. A U+FFFD that the file itself holds keeps its size. */
export function hasLostBytes(text: string, file: Blob): boolean {
  return text.includes('\ufffd') && new Blob([text]).size !== file.size;
}
