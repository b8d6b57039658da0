import type * as english from '../en/watch.ts';

export const watchText: typeof english.watchText = {
  watchLive: 'Suivre en direct',
  qr: 'Code QR du lien pour suivre cette partie',
  forAnybody: 'Avec ce lien, tout le monde peut suivre la partie, sans compte.',
  forMembers: 'Le club est privé\u00a0: ce lien ne marche que pour ses membres.',
  forGuests: (days) =>
    `Avec ce lien, tout le monde peut suivre cette seule partie pendant ${days} jours, sans compte.`,
  makeGuestLink: 'Créer un lien pour invités',
  endLinks: 'Désactiver les liens d’invités',
  linksEnded: 'Les liens d’invités de cette partie ne marchent plus.',
  fromDevice: (hours) =>
    `Seuls cette partie et les noms de ses joueurs sont envoyés au serveur. Le lien permet de la suivre pendant ${hours} heures, ou jusqu’à ce que vous arrêtiez.`,
  start: 'Créer un lien',
  stop: 'Arrêter le direct',
  sendWaits: 'Pas de réseau. Les spectateurs rattraperont la partie à son retour.',
  stopWaits: 'Plus rien n’est envoyé. Le lien prendra fin dès que le serveur sera joignable.',
  live: 'En direct',
  over: 'Terminée',
  reconnecting: 'Reconnexion…',
  heard: (ago) => `Dernières nouvelles du marqueur\u00a0: ${ago}`,
  justNow: 'à l’instant',
  stepBack: 'Reculer d’un pas',
  stepOn: 'Avancer d’un pas',
  backToLive: 'Retour au direct',
  backToEnd: 'Retour à la fin',
  closed: 'Cette partie ne peut pas être suivie',
  closedHelp: 'Le lien a pris fin ou est incomplet. Demandez-en un autre au marqueur.',
  closedInClub:
    'Le lien a pris fin ou est réservé aux membres. Connectez-vous, ou demandez un lien pour invités au marqueur.',
  notHere: 'La partie n’est pas là',
  notHereHelp:
    'Son marqueur n’a peut-être pas de réseau, ou elle a été supprimée. Elle s’affichera dès son arrivée.',
  online: (names) => `En ligne\u00a0: ${names}`,
  showOnline: 'Montrer quand je suis en ligne',
  showOnlineHelp: 'Les membres le voient sur la page de vos parties, jamais les visiteurs.',
  scoreMatch: 'Marquer ce match',
  whenFree: 'Un autre match s’y joue d’abord.',
  places: {
    court: (number) => `Terrain ${number}`,
    table: (number) => `Table ${number}`,
  },
  playNext: {
    court: (number) => `Vous jouez ensuite sur le terrain ${number}`,
    table: (number) => `Vous jouez ensuite à la table ${number}`,
  },
};
