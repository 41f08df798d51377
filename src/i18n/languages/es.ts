import type { Words } from '../english.js';
import { addWords } from '../registry.js';

// Spanish. Machine-written.
addWords('es', {
  'setting.fastPlay': 'Juego rápido',
  'setting.gameSpeed': 'Velocidad de juego',
  'lock.no-fast-play': 'El juego rápido no está disponible aquí.',
  'lock.multiplayer': 'Fija al {speed} en partidas multijugador.',
  'lock.ranked': 'Fija al {speed} en partidas clasificatorias.',
  'lock.tournament': 'Como mínimo al {speed} en este torneo.',
  'setting.sound': 'Sonido',
  'setting.fourHands': 'Repartir cuatro manos',
  'setting.fourHandsHint': 'A partir de la próxima ronda.',
  'setting.potentialWins': 'Mostrar ganancias posibles',
  'setting.fourColour': 'Baraja de cuatro colores',
  'setting.keyboard': 'Control por teclado',
  'setting.keyboardHint': 'Del 1 al 6 para apostar, R para correr, Retroceso para deshacer.',
  'settings.title': 'Ajustes',
  'settings.close': 'Cerrar',

  'help.title': 'Cómo se juega',
  'help.deal':
    'Cada mano se reparte boca arriba y corre como un caballo. El flop, el turn y el river son sus vallas.',
  'help.bet':
    'Antes de cada valla, elige una ficha y pulsa una mano para apostar por ella. Conservas la cuota que muestre en ese momento.',
  'help.win':
    'Tras el river gana la mejor mano de póquer de cinco cartas. Se paga apuesta × cuota, y un empate se paga íntegro.',
  'help.rtp':
    'Las probabilidades son exactas e incluyen los empates. Retorno al jugador: hasta el {rtp}, ya que las cuotas se redondean a la baja.',

  'stage.hole': 'Reparto',
  'stage.flop': 'Flop',
  'stage.turn': 'Turn',
  'stage.river': 'River',

  'run.deal': 'Repartir',
  'run.run': 'Correr',
  'run.newRound': 'Nueva ronda',
  'run.waiting': 'Esperando…',
  'run.retry': 'Reintentar',

  'rack.label': 'Valor de la ficha',
  'rack.undo': 'Deshacer',
  'rack.cancel': 'Cancelar',

  'balance.balance': 'Saldo',
  'balance.bet': 'Apostado',
  'balance.win': 'Ganancia',
  'balance.net': 'Neto',
  'balance.refill': 'Recargar',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'Cartas comunitarias',
  'table.label': 'Manos',

  'hand.name': 'Mano {number}',
  'hand.chance': '{percent} prob.',
  'hand.price': 'cuota {price}',
  'hand.stake': 'apostado {amount}',
  'hand.pays': 'Paga {amount}',
  'hand.paid': 'Pagó {amount}',
  'hand.bet': 'Apostar {amount}',
  'status.favourite': 'Favorita',
  'status.dead': 'Fuera',
  'status.cant-lose': 'Imbatible',
  'status.winner': 'Ganadora',
  'status.closed': 'Cerrada',

  'prompt.idle': 'Pulsa Repartir para empezar.',
  'prompt.bet': 'Pulsa una mano para apostar {amount} y luego Correr.',
  'prompt.closed': 'Apuestas cerradas. Pulsa Correr.',
  'prompt.waiting': 'Esperando al crupier…',
  'prompt.pause': 'La próxima ronda empieza en breve.',
  'prompt.failed': 'El crupier no responde. Tus apuestas se mantienen: inténtalo de nuevo.',
  'prompt.unavailable': 'No se pudo cargar la mesa. Inténtalo de nuevo.',
  'prompt.broke': 'No queda dinero ficticio. Pulsa Recargar.',
  'prompt.badSave': 'No se pudo leer tu partida guardada, así que esta mesa es nueva.',

  'refusal.busy': 'Espera a las cartas antes de apostar.',
  'refusal.disabled': 'El juego no acepta apuestas en este momento.',
  'refusal.frozen': 'Las apuestas quedan retenidas hasta que responda el crupier.',
  'refusal.closed': 'Las apuestas a esa mano están cerradas.',
  'refusal.no-such-hand': 'Esa mano no existe.',
  'refusal.bad-stake': 'No se puede apostar ese importe.',
  'refusal.below-min': 'La apuesta mínima por mano es de {amount}.',
  'refusal.above-max': 'La apuesta máxima por mano y fase es de {amount}.',
  'refusal.above-balance': 'No tienes saldo suficiente para esa apuesta.',
  'refusal.above-max-win': 'Una mano paga como máximo {amount} por ronda.',

  'said.bet': '{amount} a la mano {number}, a cuota {price}.',
  'said.undone': 'Apuestas devueltas: {amount}.',
  'result.winner': 'Gana la mano {number}: {name}.',
  'result.tie': 'Empate entre las manos {numbers}: {name}.',
  'result.won': '¡Ganas {amount}!',
  'result.returned': 'Recuperas {amount} de una apuesta de {stake}.',
  'result.lost': 'Sin premio para tu apuesta de {stake}.',

  'race.label': 'Carrera',

  'card.name': '{rank} de {suit}',
  'card.faceDown': 'Carta boca abajo',
  'suit.c': 'tréboles',
  'suit.d': 'diamantes',
  'suit.h': 'corazones',
  'suit.s': 'picas',
  'rank.one': 'dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,jota,reina,rey,as',
  'rank.many':
    'doses,treses,cuatros,cincos,seises,sietes,ochos,nueves,dieces,jotas,reinas,reyes,ases',

  'poker.high-card': 'Carta alta, {rank}',
  'poker.pair': 'Pareja de {ranks}',
  'poker.two-pair': 'Doble pareja, {ranks} y {others}',
  'poker.three-of-a-kind': 'Trío de {ranks}',
  'poker.straight': 'Escalera hasta {rank}',
  'poker.flush': 'Color con {rank}',
  'poker.full-house': 'Full de {ranks} y {others}',
  'poker.four-of-a-kind': 'Póquer de {ranks}',
  'poker.straight-flush': 'Escalera de color hasta {rank}',
  'poker.royal-flush': 'Escalera real',
} satisfies Words);
