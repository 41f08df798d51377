import type { Words } from '../english.js';
import { addWords } from '../registry.js';

// French. Machine-written.
// Hands are named as “Paire, as”, because “de” would have to elide before “as” and no other rank.
addWords('fr', {
  'setting.fastPlay': 'Jeu rapide',
  'setting.gameSpeed': 'Vitesse du jeu',
  'lock.no-fast-play': 'Le jeu rapide n’est pas disponible ici.',
  'lock.multiplayer': 'Fixée à {speed} en multijoueur.',
  'lock.ranked': 'Fixée à {speed} en partie classée.',
  'lock.tournament': 'Au moins {speed} dans ce tournoi.',
  'setting.sound': 'Son',
  'setting.fourHands': 'Distribuer quatre mains',
  'setting.fourHandsHint': 'Dès la prochaine manche.',
  'setting.potentialWins': 'Afficher les gains potentiels',
  'setting.fourColour': 'Cartes en quatre couleurs',
  'setting.keyboard': 'Commandes au clavier',
  'setting.keyboardHint': '1 à 6 pour miser, R pour lancer, Retour arrière pour annuler.',
  'settings.title': 'Réglages',
  'settings.close': 'Fermer',

  'help.title': 'Comment jouer',
  'help.deal':
    'Chaque main est distribuée face visible et court comme un cheval. Le flop, le turn et la rivière sont ses haies.',
  'help.bet':
    'Avant chaque haie, choisissez un jeton et appuyez sur une main pour miser dessus. Vous gardez la cote affichée à cet instant.',
  'help.win':
    'Après la rivière, la meilleure main de poker de cinq cartes l’emporte. Elle rapporte mise × cote, en totalité même en cas d’égalité.',
  'help.rtp':
    'Les probabilités sont exactes, égalités comprises. Taux de retour au joueur\u00a0: jusqu’à {rtp}, car les cotes sont arrondies à l’inférieur.',

  'stage.hole': 'Donne',
  'stage.flop': 'Flop',
  'stage.turn': 'Turn',
  'stage.river': 'Rivière',

  'run.deal': 'Distribuer',
  'run.run': 'Lancer',
  'run.newRound': 'Rejouer',
  'run.waiting': 'Attente…',
  'run.retry': 'Réessayer',

  'rack.label': 'Valeur du jeton',
  'rack.undo': 'Annuler',
  'rack.cancel': 'Effacer',

  'balance.balance': 'Solde',
  'balance.bet': 'Mise totale',
  'balance.win': 'Gain',
  'balance.net': 'Net',
  'balance.refill': 'Recharger',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'Cartes communes',
  'table.label': 'Mains',

  'hand.name': 'Main {number}',
  'hand.chance': '{percent} proba.',
  'hand.price': 'cote {price}',
  'hand.stake': 'mise {amount}',
  'hand.pays': 'Gain {amount}',
  'hand.paid': 'Payé {amount}',
  'hand.bet': 'Miser {amount}',
  'status.favourite': 'Favorite',
  'status.dead': 'Éliminée',
  'status.cant-lose': 'Imbattable',
  'status.winner': 'Gagnante',
  'status.closed': 'Fermée',

  'prompt.idle': 'Appuyez sur Distribuer pour commencer.',
  'prompt.bet': 'Misez {amount} sur une main, puis appuyez sur Lancer.',
  'prompt.closed': 'Les jeux sont faits. Appuyez sur Lancer.',
  'prompt.waiting': 'En attente du croupier…',
  'prompt.pause': 'La prochaine manche va commencer.',
  'prompt.failed': 'Le croupier ne répond pas. Vos mises sont conservées\u00a0: réessayez.',
  'prompt.unavailable': 'Impossible de charger la table. Réessayez.',
  'prompt.broke': 'Plus d’argent fictif. Appuyez sur Recharger.',
  'prompt.badSave': 'Votre partie enregistrée est illisible\u00a0: voici une nouvelle table.',

  'refusal.busy': 'Attendez les cartes avant de miser.',
  'refusal.disabled': 'Le jeu n’accepte pas de mises pour le moment.',
  'refusal.frozen': 'Les mises sont bloquées jusqu’à la réponse du croupier.',
  'refusal.closed': 'Les mises sur cette main sont fermées.',
  'refusal.no-such-hand': 'Cette main n’existe pas.',
  'refusal.bad-stake': 'Cette mise n’est pas possible.',
  'refusal.below-min': 'La mise minimale par main est de {amount}.',
  'refusal.above-max': 'La mise maximale par main et par étape est de {amount}.',
  'refusal.above-balance': 'Votre solde est insuffisant pour cette mise.',
  'refusal.above-max-win': 'Une main rapporte au plus {amount} par manche.',

  'said.bet': '{amount} sur la main {number}, à la cote de {price}.',
  'said.undone': 'Mises rendues\u00a0: {amount}.',
  'result.winner': 'La main {number} gagne\u00a0: {name}.',
  'result.tie': 'Mains {numbers} ex æquo\u00a0: {name}.',
  'result.won': 'Vous gagnez {amount}\u00a0!',
  'result.returned': 'Retour de {amount} pour une mise de {stake}.',
  'result.lost': 'Aucun gain pour une mise de {stake}.',

  'race.label': 'Course',

  'card.name': '{rank} de {suit}',
  'card.faceDown': 'Carte face cachée',
  'suit.c': 'trèfle',
  'suit.d': 'carreau',
  'suit.h': 'cœur',
  'suit.s': 'pique',
  'rank.one': 'deux,trois,quatre,cinq,six,sept,huit,neuf,dix,valet,dame,roi,as',
  'rank.many': 'deux,trois,quatre,cinq,six,sept,huit,neuf,dix,valets,dames,rois,as',

  'poker.high-card': 'Hauteur {rank}',
  'poker.pair': 'Paire, {ranks}',
  'poker.two-pair': 'Double paire, {ranks} et {others}',
  'poker.three-of-a-kind': 'Brelan, {ranks}',
  'poker.straight': 'Quinte, hauteur {rank}',
  'poker.flush': 'Couleur, hauteur {rank}',
  'poker.full-house': 'Full aux {ranks} par les {others}',
  'poker.four-of-a-kind': 'Carré, {ranks}',
  'poker.straight-flush': 'Quinte flush, hauteur {rank}',
  'poker.royal-flush': 'Quinte flush royale',
} satisfies Words);
