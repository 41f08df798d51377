import type { Words } from '../english.js';
import { addWords } from '../registry.js';

// Portuguese, with Brazilian spelling. Machine-written.
addWords('pt', {
  'setting.fastPlay': 'Jogo rápido',
  'setting.gameSpeed': 'Velocidade do jogo',
  'lock.no-fast-play': 'O jogo rápido não está disponível aqui.',
  'lock.multiplayer': 'Fixa em {speed} nas partidas multijogador.',
  'lock.ranked': 'Fixa em {speed} nas partidas classificatórias.',
  'lock.tournament': 'No mínimo {speed} neste torneio.',
  'setting.sound': 'Som',
  'setting.fourHands': 'Distribuir quatro mãos',
  'setting.fourHandsHint': 'A partir da próxima rodada.',
  'setting.potentialWins': 'Mostrar ganhos possíveis',
  'setting.fourColour': 'Baralho de quatro cores',
  'setting.keyboard': 'Controle pelo teclado',
  'setting.keyboardHint': '1 a 6 para apostar, R para correr, Backspace para desfazer.',
  'settings.title': 'Configurações',
  'settings.close': 'Fechar',

  'help.title': 'Como jogar',
  'help.deal':
    'Cada mão é distribuída aberta e corre como um cavalo. O flop, o turn e o river são os obstáculos.',
  'help.bet':
    'Antes de cada obstáculo, escolha uma ficha e toque em uma mão para apostar nela. Vale a cotação mostrada nesse momento.',
  'help.win':
    'Depois do river, vence a melhor mão de pôquer de cinco cartas. Ela paga aposta × cotação, e o empate paga o valor integral.',
  'help.rtp':
    'As probabilidades são exatas e incluem empates. Retorno ao jogador: até {rtp}, pois as cotações são arredondadas para baixo.',

  'stage.hole': 'Distribuição',
  'stage.flop': 'Flop',
  'stage.turn': 'Turn',
  'stage.river': 'River',

  'run.deal': 'Distribuir',
  'run.run': 'Correr',
  'run.newRound': 'Nova rodada',
  'run.waiting': 'Aguardando…',
  'run.retry': 'Tentar de novo',

  'rack.label': 'Valor da ficha',
  'rack.undo': 'Desfazer',
  'rack.cancel': 'Cancelar',

  'balance.balance': 'Saldo',
  'balance.bet': 'Apostado',
  'balance.win': 'Ganho',
  'balance.net': 'Líquido',
  'balance.refill': 'Recarregar',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'Cartas comunitárias',
  'table.label': 'Mãos',

  'hand.name': 'Mão {number}',
  'hand.chance': '{percent} prob.',
  'hand.price': 'cotação {price}',
  'hand.stake': 'aposta {amount}',
  'hand.pays': 'Paga {amount}',
  'hand.paid': 'Pagou {amount}',
  'hand.bet': 'Apostar {amount}',
  'status.favourite': 'Favorita',
  'status.dead': 'Fora',
  'status.cant-lose': 'Imbatível',
  'status.winner': 'Vencedora',
  'status.closed': 'Fechada',

  'prompt.idle': 'Toque em Distribuir para começar.',
  'prompt.bet': 'Toque em uma mão para apostar {amount} e depois em Correr.',
  'prompt.closed': 'Apostas encerradas. Toque em Correr.',
  'prompt.waiting': 'Aguardando o crupiê…',
  'prompt.pause': 'A próxima rodada começa em instantes.',
  'prompt.failed': 'O crupiê não responde. Suas apostas estão mantidas: tente de novo.',
  'prompt.unavailable': 'Não foi possível carregar a mesa. Tente de novo.',
  'prompt.broke': 'O dinheiro fictício acabou. Toque em Recarregar.',
  'prompt.badSave': 'Não foi possível ler seu jogo salvo, então esta é uma mesa nova.',

  'refusal.busy': 'Espere as cartas antes de apostar.',
  'refusal.disabled': 'O jogo não está aceitando apostas no momento.',
  'refusal.frozen': 'As apostas ficam retidas até o crupiê responder.',
  'refusal.closed': 'As apostas nessa mão estão encerradas.',
  'refusal.no-such-hand': 'Essa mão não existe.',
  'refusal.bad-stake': 'Não é possível apostar esse valor.',
  'refusal.below-min': 'A aposta mínima por mão é de {amount}.',
  'refusal.above-max': 'A aposta máxima por mão em cada etapa é de {amount}.',
  'refusal.above-balance': 'Seu saldo é insuficiente para essa aposta.',

  'said.bet': '{amount} na mão {number}, com cotação {price}.',
  'said.undone': 'Apostas devolvidas: {amount}.',
  'result.winner': 'A mão {number} vence: {name}.',
  'result.tie': 'Empate entre as mãos {numbers}: {name}.',
  'result.won': 'Você ganhou {amount}!',
  'result.returned': 'Retorno de {amount} para uma aposta de {stake}.',
  'result.lost': 'Sem retorno para uma aposta de {stake}.',

  'race.label': 'Corrida',

  'card.name': '{rank} de {suit}',
  'card.faceDown': 'Carta virada para baixo',
  'suit.c': 'paus',
  'suit.d': 'ouros',
  'suit.h': 'copas',
  'suit.s': 'espadas',
  'rank.one': 'dois,três,quatro,cinco,seis,sete,oito,nove,dez,valete,dama,rei,ás',
  'rank.many': 'dois,três,quatros,cincos,seis,setes,oitos,noves,dez,valetes,damas,reis,ases',

  'poker.high-card': 'Carta alta, {rank}',
  'poker.pair': 'Par de {ranks}',
  'poker.two-pair': 'Dois pares, {ranks} e {others}',
  'poker.three-of-a-kind': 'Trinca de {ranks}',
  'poker.straight': 'Sequência até {rank}',
  'poker.flush': 'Flush com {rank}',
  'poker.full-house': 'Full house de {ranks} com {others}',
  'poker.four-of-a-kind': 'Quadra de {ranks}',
  'poker.straight-flush': 'Straight flush até {rank}',
  'poker.royal-flush': 'Royal flush',
} satisfies Words);
