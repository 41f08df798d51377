import type { Words } from '../english.js';
import { addWords } from '../registry.js';

// German. Machine-written.
addWords('de', {
  'setting.fastPlay': 'Schnellspiel',
  'setting.gameSpeed': 'Spieltempo',
  'lock.no-fast-play': 'Schnellspiel ist hier nicht verfügbar.',
  'lock.multiplayer': 'In Mehrspielerpartien fest auf {speed}.',
  'lock.ranked': 'In Ranglistenspielen fest auf {speed}.',
  'lock.tournament': 'In diesem Turnier mindestens {speed}.',
  'setting.sound': 'Ton',
  'setting.fourHands': 'Vier Hände geben',
  'setting.fourHandsHint': 'Ab der nächsten Runde.',
  'setting.potentialWins': 'Mögliche Gewinne anzeigen',
  'setting.fourColour': 'Vierfarbiges Deck',
  'setting.keyboard': 'Tastatursteuerung',
  'setting.keyboardHint': '1 bis 6 setzt, R startet, die Rücktaste nimmt zurück.',
  'settings.title': 'Einstellungen',
  'settings.close': 'Schließen',

  'help.title': 'So wird gespielt',
  'help.deal':
    'Jede Hand wird offen gegeben und läuft als Pferd. Flop, Turn und River sind die Hindernisse.',
  'help.bet':
    'Wähle vor jedem Hindernis einen Chip und tippe auf eine Hand, um auf sie zu setzen. Es gilt die Quote, die sie in diesem Moment zeigt.',
  'help.win':
    'Nach dem River gewinnt die beste Pokerhand aus fünf Karten. Eine Wette darauf zahlt Einsatz × Quote, auch bei Gleichstand in voller Höhe.',
  'help.rtp':
    'Die Chancen sind exakt und schließen Gleichstand ein. Auszahlungsquote: bis zu {rtp}, da Quoten abgerundet werden.',

  'stage.hole': 'Geben',
  'stage.flop': 'Flop',
  'stage.turn': 'Turn',
  'stage.river': 'River',

  'run.deal': 'Geben',
  'run.run': 'Start',
  'run.newRound': 'Neue Runde',
  'run.waiting': 'Warten…',
  'run.retry': 'Wiederholen',

  'rack.label': 'Chipwert',
  'rack.undo': 'Zurück',
  'rack.cancel': 'Löschen',

  'balance.balance': 'Guthaben',
  'balance.bet': 'Einsatz',
  'balance.win': 'Gewinn',
  'balance.net': 'Bilanz',
  'balance.refill': 'Aufladen',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'Gemeinschaftskarten',
  'table.label': 'Hände',

  'hand.name': 'Hand {number}',
  'hand.chance': '{percent} Chance',
  'hand.price': 'Quote {price}',
  'hand.stake': 'Einsatz {amount}',
  'hand.pays': 'Zahlt {amount}',
  'hand.paid': 'Gezahlt {amount}',
  'hand.bet': '{amount} setzen',
  'status.favourite': 'Favorit',
  'status.dead': 'Raus',
  'status.cant-lose': 'Uneinholbar',
  'status.winner': 'Sieger',
  'status.closed': 'Gesperrt',

  'prompt.idle': 'Drücke zum Beginnen auf Geben.',
  'prompt.bet': 'Tippe auf eine Hand, um {amount} zu setzen, dann auf Start.',
  'prompt.closed': 'Keine Wetten mehr. Drücke auf Start.',
  'prompt.waiting': 'Warten auf den Dealer…',
  'prompt.pause': 'Die nächste Runde beginnt gleich.',
  'prompt.failed': 'Der Dealer antwortet nicht. Deine Wetten bleiben stehen: Versuche es erneut.',
  'prompt.unavailable': 'Der Tisch konnte nicht geladen werden. Versuche es erneut.',
  'prompt.broke': 'Kein Spielgeld mehr. Drücke auf Aufladen.',
  'prompt.badSave': 'Dein Spielstand war nicht lesbar, daher ist dies ein neuer Tisch.',

  'refusal.busy': 'Warte auf die Karten, bevor du setzt.',
  'refusal.disabled': 'Das Spiel nimmt gerade keine Wetten an.',
  'refusal.frozen': 'Die Wetten bleiben stehen, bis der Dealer antwortet.',
  'refusal.closed': 'Auf diese Hand kann nicht mehr gesetzt werden.',
  'refusal.no-such-hand': 'Diese Hand gibt es nicht.',
  'refusal.bad-stake': 'Dieser Einsatz ist nicht möglich.',
  'refusal.below-min': 'Der Mindesteinsatz pro Hand ist {amount}.',
  'refusal.above-max': 'Der Höchsteinsatz pro Hand und Etappe ist {amount}.',
  'refusal.above-balance': 'Dein Guthaben reicht für diese Wette nicht.',
  'refusal.above-max-win': 'Eine Hand zahlt pro Runde höchstens {amount}.',

  'said.bet': '{amount} auf Hand {number} zur Quote {price}.',
  'said.undone': 'Einsätze zurück: {amount}.',
  'result.winner': 'Hand {number} gewinnt: {name}.',
  'result.tie': 'Totes Rennen, Hände {numbers}: {name}.',
  'result.won': 'Du gewinnst {amount}!',
  'result.returned': '{amount} zurück bei {stake} Einsatz.',
  'result.lost': 'Keine Auszahlung bei {stake} Einsatz.',

  'race.label': 'Rennen',

  'card.name': '{suit}-{rank}',
  'card.faceDown': 'Verdeckte Karte',
  'suit.c': 'Kreuz',
  'suit.d': 'Karo',
  'suit.h': 'Herz',
  'suit.s': 'Pik',
  'rank.one': 'Zwei,Drei,Vier,Fünf,Sechs,Sieben,Acht,Neun,Zehn,Bube,Dame,König,Ass',
  'rank.many':
    'Zweien,Dreien,Vieren,Fünfen,Sechsen,Siebenen,Achten,Neunen,Zehnen,Buben,Damen,Könige,Asse',

  'poker.high-card': 'Höchste Karte, {rank}',
  'poker.pair': 'Ein Paar {ranks}',
  'poker.two-pair': 'Zwei Paare, {ranks} und {others}',
  'poker.three-of-a-kind': 'Drilling, {ranks}',
  'poker.straight': 'Straße, {rank} hoch',
  'poker.flush': 'Flush, {rank} hoch',
  'poker.full-house': 'Full House, {ranks} und {others}',
  'poker.four-of-a-kind': 'Vierling, {ranks}',
  'poker.straight-flush': 'Straight Flush, {rank} hoch',
  'poker.royal-flush': 'Royal Flush',
} satisfies Words);
