import type * as english from '../en/practice.ts';
import { formatNumber, plural } from '../format.ts';

const throws = (count: number): string => plural(count, { one: '# lancer', other: '# lancers' });
const metres = (distance: number): string => `${formatNumber(distance)}\u00a0m`;

export const practiceText: typeof english.practiceText = {
  title: 'S’entraîner en solo',
  allDrills: 'Tous les exercices',
  drills: {
    fifty: '50 en un minimum de lancers',
    pin: 'Une quille',
    order: 'De 1 à 12 dans l’ordre',
    finishing: 'Finition',
    ghost: 'Battez votre fantôme',
  },
  about: {
    fifty: 'De 0 à 50 pile, en solo.',
    pin: 'Dix lancers, sur la quille et à la distance de votre choix.',
    order: 'Renversez chaque quille seule, l’une après l’autre.',
    finishing: 'Partez d’un score au hasard, de 38 à 49.',
    ghost: 'Une partie contre votre record.',
  },
  hints: {
    fifty: 'Placez les douze quilles et lancez.',
    pin: 'Placez la quille seule et lancez.',
    order: 'C’est touché si cette quille tombe seule.',
    finishing: 'Faites 50 pile, si possible en un lancer.',
    ghost: 'Le fantôme répond à chaque lancer.',
  },
  start: 'Commencer',
  resume: 'Continuer',
  restart: 'Refaire',
  again: 'Encore',
  lock: 'Verrou',
  hit: 'Touché',
  hits: 'Touchés',
  ghost: 'Fantôme',
  noGhost: 'Atteignez 50 une fois. Votre meilleur essai deviendra le fantôme.',
  distanceInMetres: 'Distance en mètres',
  throws,
  metres,
  pin: (pin) => `Quille ${pin}`,
  pinAt: (pin, distance) => `Quille ${pin} à ${metres(distance)}`,
  anyFinish: 'Score au hasard',
  throwsOf: (thrown, all) => `${throws(thrown)} sur ${all}`,
  throwNumber: (number) => `Lancer ${number}`,
  pointsMake: (points, score) => `${points}, soit ${score}`,
  badPoints: 'Un lancer vaut de 0 à 12.',
  tooMany: (limit) => `Un essai compte au plus ${limit} lancers. Recommencez-en un.`,

  fiftyIn: (count) => `50 en ${throws(count)}`,
  orderIn: (count) => `De 1 à 12 en ${throws(count)}`,
  finishedIn: (need, count) => `Finition à ${need} en ${throws(count)}`,
  hitsOf: (hits, all) =>
    plural(hits, { one: `# touché sur ${all}`, other: `# touchés sur ${all}` }),
  inARow: (count) =>
    plural(count, { one: '# finition directe', other: '# finitions directes de suite' }),
  unfinished: (count) => `Inachevé après ${throws(count)}`,
  endings: {
    won: 'Vous battez votre fantôme',
    level: 'Égalité avec le fantôme',
    lost: 'Le fantôme gagne',
  },
  standings: { first: 'Votre premier record', new: 'Nouveau record\u202f!' },
  best: (value) => `Record\u00a0: ${value}`,
  bestBefore: (value) => `Ancien record\u00a0: ${value}`,
  personalBest: 'Record personnel',
  noBest: 'Pas encore de record',

  progress: 'Progrès',
  series: 'Essais à afficher',
  trends: {
    fifty: 'Lancers jusqu’à 50',
    pin: 'Touchés en dix lancers',
    order: 'Lancers pour douze quilles',
    finishing: 'Lancers pour finir',
    ghost: 'Votre score à la fin',
  },
  attemptNumber: (number) => `Essai ${number}`,
  directions: {
    better: 'Vous progressez.',
    worse: 'Moins bien ces derniers temps.',
    same: 'Stable.',
  },
  averages: (count, latest, before) =>
    `Moyenne des ${count} derniers\u00a0: ${latest}, contre ${before} pour les ${count} d’avant.`,
  tooFewAttempts: (needed) => `Trop peu d’essais pour une tendance. Il en faut ${needed}.`,
  attempts: 'Essais',
  noAttempts: 'Pas encore d’essai',
  delete: 'Supprimer',
  deleted: 'L’essai a été supprimé.',
  move: 'Changer de joueur',
  whose: 'Qui a lancé\u202f?',
  movedTo: (name) => `Attribué à\u00a0: ${name}.`,

  byPin: 'Réussite par quille',
  byDistance: 'Réussite par distance',
  byNeed: 'Finitions selon les points restants',
  columns: {
    pin: 'Quille',
    distance: 'Distance',
    need: 'Reste',
    rate: 'Réussite',
    throws: 'Lancers',
  },
  allPins: 'Toutes les quilles',
  tooFewThrows: 'trop peu de lancers',
  enoughThrows: (count) => `Un taux s’affiche à partir de ${count} lancers.`,
  practiseFinish: (need) => `Travailler la finition à ${need}`,
  noRates: 'Pas encore de taux de réussite',
  noRatesHelp:
    'Visez une quille ou une finition, et vos taux par quille et par distance s’afficheront ici.',

  player: 'Joueur',
  who: 'Qui s’entraîne\u202f?',
  choose: 'Choisir',
  noName: 'Sans nom',
  noNameHelp: 'L’entraînement qui n’est à aucun joueur',
  namesakes: 'Plusieurs joueurs portent ce nom. Choisissez dans la liste.',
  unnamed: (count) =>
    plural(count, {
      one: '# essai sur ce téléphone est sans nom.',
      other: '# essais sur ce téléphone sont sans nom.',
    }),
  takeUnnamed: 'C’était moi',

  kept: 'L’entraînement n’est jamais classé. Il reste sur ce téléphone et dans ses sauvegardes.',
  keptAnyway:
    '«\u00a0Garder les archives du club\u00a0» est désactivé, mais cela n’efface que les parties. L’entraînement reste jusqu’à ce que vous l’effaciez.',
  backupDue: (count) =>
    plural(count, {
      one: '# essai n’est pas encore sauvegardé.',
      other: '# essais ne sont pas encore sauvegardés.',
    }),
  later: 'Plus tard',
  eraseAll: 'Effacer tout l’entraînement',
  erase: 'Effacer',
  eraseHelp:
    'Les essais et les records de tous les joueurs sont effacés de ce téléphone. Les parties et les joueurs restent. Seule une sauvegarde peut les ramener.',
  notErased: 'Le stockage ne fonctionne pas, donc rien n’a été effacé.',
  fromClub: 'L’entraînement reste sur ce téléphone, et le club ne le voit pas.',
  backToClub: 'Retour au club',
  badLink: 'Ce lien ne désigne aucun exercice. Choisissez-en un ici.',
  notHere: 'Rien à afficher ici',
  absent: {
    missing: 'Ce téléphone n’a aucun entraînement à cette adresse.',
    deleted: 'Cet essai a été supprimé.',
    newer: 'Cet essai vient d’une version plus récente de Fifty. Mettez Fifty à jour.',
    unavailable: 'Le stockage ne fonctionne pas, donc les essais précédents ne s’affichent pas.',
  },
  someNewer: 'Certains essais viennent d’une version plus récente. Mettez Fifty à jour.',
  restored: (count) =>
    plural(count, {
      one: '# nouvel essai d’entraînement.',
      other: '# nouveaux essais d’entraînement.',
    }),
  notForClub:
    'L’entraînement n’entre pas dans un club. Pour le récupérer, restaurez cette sauvegarde sous «\u00a0Ce téléphone\u00a0».',
};
