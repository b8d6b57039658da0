import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../tournament-form.ts';

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Nouveau tournoi',
  create: 'Créer',
  copyOf: (name: string): string => `${name} (copie)`,
  name: 'Nom',
  namePlaceholder: 'Open d’été',
  nameProblems: {
    empty: 'Donnez un nom au tournoi.',
    tooLong: `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Une autre équipe porte ce nom.',
  },
  format: 'Formule',
  formatHelp: {
    roundRobin: 'Tout le monde se rencontre.',
    singleElimination: 'Une défaite élimine.',
    doubleElimination: 'Deux défaites éliminent.',
    swiss:
      'Pas d’élimination, et les scores égaux se rencontrent. Pour beaucoup d’inscrits en peu de temps.',
    rotating:
      'À deux contre deux, avec un nouveau partenaire à chaque tour et un classement individuel.',
    groups: 'Tous se rencontrent dans chaque poule, puis phase finale pour les meilleurs.',
  },
  noPairs: (game: string): string =>
    `${game}\u00a0: ce jeu ne se joue pas en duo, donc pas de partenaires tournants.`,
  game: 'Jeu',
  rules: 'Règles',
  groupRules: 'Règles des poules',
  knockoutRules: 'Règles de la phase finale',
  change: 'Modifier',
  done: 'Terminé',
  numbers: {
    rounds: 'Tours',
    groups: 'Poules',
    advance: 'Qualifiés par poule',
    courts: 'Terrains',
  },
  enough: 'assez',
  outOfRange: (what: string, { min, max }: Range): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${min} à ${max}.`,
  rematchesAhead: (field: number): string =>
    `Avec ${plural(field, { one: '# inscrit', other: '# inscrits' })} et autant de tours, certains se rencontreront deux fois.`,
  twice: 'Aller-retour',
  thirdPlace: 'Match pour la 3e place',
  date: 'Date',
  badDate: 'Choisissez une date.',
  status: 'Statut',
  statuses: { running: 'Commencer', planned: 'Prévu' },
  seeding: 'Têtes de série',
  seedings: { rating: 'Par cote', hand: 'Selon la liste', draw: 'Au sort' },
  criteria: 'Critères du classement',
  criteriaHelp:
    'Chacun départage les ex æquo laissés par les précédents. La tête de série vient en dernier.',
  moveUp: (item: string): string => `Monter ${item}`,

  entrants: 'Inscrits',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'Un joueur par ligne.'
      : `Une inscription par ligne${min > 1 ? `, de ${min} joueurs chacune` : ''}. Une équipe s’écrit «\u00a0Aino & Ben\u00a0» ou, avec son nom, «\u00a0Hiboux\u00a0: Aino, Ben\u00a0».`,
  listProblems: {
    empty: (): string => 'un nom n’a aucun caractère visible',
    tooLong: (): string => `un nom compte au plus ${LIMITS.nameLength} caractères`,
    duplicate: (name: string): string => `${name} figure déjà parmi les inscrits`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `«\u00a0${text}\u00a0» doit compter ${min === max ? plural(min, { one: '# joueur', other: '# joueurs, reliés par &' }) : `de ${min} à ${max} joueurs`}`,
  onLine: (line: number, problem: string): string => `Ligne ${line}\u00a0: ${problem}.`,
  pick: 'Choisir dans le club',
  search: 'Rechercher',
  pickAll: 'Tous ceux affichés',
  teamSize: 'Joueurs par équipe',
  teamsHelp: 'Les équipes se forment dans l’ordre où vous cochez.',
  drawTeams: 'Tirer les équipes au sort',
  addPicked: 'Ajouter',
  pickSomebody: 'Cochez d’abord quelqu’un.',
  unevenTeams: (count: number, size: number): string =>
    `Impossible de former des équipes complètes de ${size} avec ${plural(count, { one: '# joueur', other: '# joueurs' })}.`,

  settings: 'Réglages du tournoi',
  save: 'Enregistrer',
  defaults: 'Nouveaux tournois',
  saveDefaults: 'Enregistrer par défaut',
  defaultsSaved: 'Les nouveaux tournois partiront de ces réglages.',
};
