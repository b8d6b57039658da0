import { LIMITS } from '../domain/core/limits.ts';
import { dictionary } from './dictionary.ts';
import { formatList, plural } from './format.ts';

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText = dictionary('shareText', {
  title: 'Share the results',
  handOver: 'Hand over this game',
  handOverHelp: 'Open the link on the other phone and choose Save. It carries on from here.',
  preview: (headline: string): string => `Result card: ${headline}`,
  drawing: 'Drawing the card…',
  cardFailed: 'This browser could not draw the card. The link and the text still work.',
  sendImage: 'Send image',
  downloadImage: 'Download image',
  downloaded: 'The image is in your downloads.',
  copyLink: 'Copy link',
  sendLink: 'Send link',
  copyText: 'Copy text',
  linkCopied: 'Link copied.',
  textCopied: 'Text copied.',
  copyByHand: 'The browser would not copy it. Copy it from here:',
  showQr: 'QR code',
  showCard: 'Result card',
  qr: 'QR code of the link',
  noQr: 'Too many games for a QR code. Send the link, or share one game at a time.',
  noLink: `Too many games for a link, which holds ${LINK_LIMIT}. Share one game at a time.`,
  print: 'Print score sheet',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `${names[0]} wins the day`;
    return names.length === 2 ? `${formatList(names)} share the day` : 'Honours are even';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, and so did ${formatList(others)}`,
  contents: 'What is shared',
  inLink:
    'The link also holds every move with its time, and every fault and penalty with its reason.',
  standings: 'Standings',
  games: 'Games',
  winsOf: (wins: number, games: number): string => `${wins} of ${games}`,
  winsCaption: 'wins',
  more: (count: number): string => `+${count} more`,
  footer: 'Scored with Fifty',
});

export const receiveText = dictionary('receiveText', {
  paste: 'Paste a shared link',
  pasteHelp:
    'Copy the link from your chat and paste it here. Nothing is stored until you choose Save.',
  link: 'Shared link',
  open: 'Open link',
  pasteFirst: 'Paste a link first.',
  title: 'Shared games',
  notStored: 'These games are not on this device until you save them.',
  inSafari:
    'Is Fifty on your home screen? That app does not see what Safari saves. Copy this link, and paste it under History there.',
  back: 'Back',
  save: 'Save',
  saveTitle: 'Save these games?',
  willSave: (counts: string): string => `Saving gives you: ${counts}.`,
  alreadyHere: (count: number): string =>
    plural(count, {
      one: 'This game is on this device already.',
      other: 'These games are on this device already.',
    }),
  deletedHere: (count: number): string =>
    plural(count, {
      one: '# of them was deleted here, and stays deleted.',
      other: '# of them were deleted here, and stay deleted.',
    }),
  showSaved: 'Saved: show',
  addToToday: 'Add to today’s History',
  addToTodayHelp: 'Otherwise they go under Past sessions, by the day that they were played.',
  confirm: (count: number): string => plural(count, { one: 'Save # game', other: 'Save # games' }),
  saved: (counts: string): string => `Saved: ${counts}.`,
  cannotOpen: 'This link cannot be opened',
  problems: {
    notALink: 'That is not a link to shared games. It should have “/shared#” in it.',
    cutOff: 'The link is cut off: its end is missing. Ask for it again, and copy all of it.',
    altered: 'The link has been altered or damaged on its way. Ask for it again.',
    tooLarge: `The link is too large: it unpacks to more than ${LINK_LIMIT}.`,
    newer: 'The link was made by a newer version of Fifty. Update Fifty, and open it again.',
    notSaved: 'Storage is full or not working, so the games could not be saved.',
    changed: 'This device’s games changed meanwhile. Try again.',
    deviceIsNewer: 'This device holds games from a newer version of Fifty. Update Fifty first.',
  },
  nothingChanged: 'Nothing was changed.',
});
