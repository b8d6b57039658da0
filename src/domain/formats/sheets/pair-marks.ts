// The marks that join two names.

export interface Mark {
  id: string;
  pattern: RegExp;
  /** It is as usual inside one name, so it takes more than the mark to make a pair. */
  inNames?: true;
}

/** In the order in which they part a cell. "Ja" and "Et" with a capital can be names. */
export const MARKS: readonly Mark[] = [
  { id: '&', pattern: /[&＆]/ },
  { id: '/', pattern: /(?<!<)[/／](?!>)/ },
  // "Ann +1" brings somebody, whose name is not 1.
  { id: '+', pattern: /[+＋](?<!\p{L} ?.(?= ?\d+$))/u },
  { id: 'and', pattern: /\s(?:[Aa]nd|ja|et|und|AND|JA|ET|UND|と)\s/ },
  { id: ',', pattern: /[,，]/, inNames: true },
  { id: '・', pattern: /[・･]/, inNames: true },
  // Between kanji or katakana. Next to hiragana it is as likely to be part of a name.
  { id: 'to', pattern: /(?<=[^ぁ-ゖ])と(?=[^ぁ-ゖ])/ },
  { id: 'と', pattern: /(?<=..)と(?=..)/, inNames: true },
];
/** These never stand in a name. */
export const LINES: Mark = { id: ';', pattern: /[;、\t\r\n]/ };
export const ANY_MARK = /[&＆/／+＋,，・･と:：;、"\t\r\n]|\s(?:and|ja|et|und)\s/i;

export function partsOf(text: string, { pattern }: Mark): string[] {
  return text
    .split(pattern)
    .map((part) => part.trim())
    .filter(Boolean);
}
